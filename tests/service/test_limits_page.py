"""docs/limits.md states the limits that the code has."""

import pytest

from cardrules.core import json_reader, notation, options
from cardrules.referee.match import LONGEST_MATCH_ID
from cardrules.referee.state_format import LONGEST_STATE
from cardrules_service.api import limits, move_lists
from cardrules_service.api.handlers import batch, replay, suggest_move
from cardrules_service.cli.serve import serve
from cardrules_service.wire.protojson.reading import MOST_MARKS
from tests.support.shared_data import ROOT

DEFAULTS = limits.Limits()
ROWS = {
    "A request, both": f"{limits.USUAL_REQUEST_LIMIT >> 10} KiB",
    "A request to": f"{limits.LARGE_REQUEST_LIMIT >> 20} MiB",
    "Values in JSON": MOST_MARKS,
    "`Replay`: a record's": f"{limits.USUAL_REQUEST_LIMIT >> 10} KiB",
    "Any answer": f"{limits.LARGEST_ANSWER >> 20} MiB",
    "URL and headers": f"{limits.LARGEST_HEADERS >> 10} KiB",
    "HTTP bodies": f"{limits.MOST_UNFINISHED_BODY_BYTES >> 20} MiB",
    "A TLS or": DEFAULTS.request_seconds,
    "A connection, or": DEFAULTS.idle_seconds,
    "Calls at once": DEFAULTS.max_calls,
    "Connections": DEFAULTS.max_connections,
    "Places in each queue": limits.QUEUE_PLACES,
    "Unsent answers, on both": f"{limits.MOST_UNSENT_BYTES >> 20} MiB",
    "Unsent answers of one": f"{limits.MOST_UNSENT_BYTES_A_CONNECTION >> 20} MiB",
    "`Batch`: work": batch.MOST_WORK,
    "A call's wait": limits.LONGEST_WAIT_SECONDS,
    "Calls in flight": limits.GRACE_SECONDS,
    "Pipelined": limits.MOST_PIPELINED_REQUESTS,
    "Streams": limits.MOST_STREAMS,
    "gRPC calls of": limits.MOST_UNSEEN_CALLS,
    "gRPC health checks": limits.MOST_SIDE_STREAMS,
    "gRPC health watchers": limits.MOST_HEALTH_WATCHERS,
    "An open `state`": LONGEST_STATE,
    "`matchId`": LONGEST_MATCH_ID,
    "A move's": notation.LONGEST_MOVE,
    "A list in an option": options.MOST_NUMBERS,
    "A list in a position": json_reader.LONGEST_LIST,
    "A list of legal moves": move_lists.MOST_MOVES_LISTED,
    "`SuggestMove`": suggest_move.LARGEST_BUDGET,
    "`Replay`: moves": replay.MOST_MOVES,
    "`Replay`: the `steps`": f"{replay.LARGEST_STEPS >> 20} MiB",
    "`Replay`: the processor": replay.MOST_SECONDS,
    "`Batch`: the processor": batch.MOST_SECONDS,
    "`Batch`: answers": f"{batch.LARGEST_ANSWERS >> 20} MiB",
    "`Batch`: calls": batch.MOST_CALLS,
}


@pytest.mark.parametrize("start", ROWS)
def test_the_table_has_the_value_in_force(start):
    lines = (ROOT / "docs/limits.md").read_text("utf-8").splitlines()
    [row] = [line for line in lines if line.startswith(f"| {start}")]
    assert row.split("|")[2].replace(",", "").startswith(f" {ROWS[start]} ")


def test_the_operations_page_names_every_flag():
    page = (ROOT / "docs/operations.md").read_text("utf-8")
    assert [flag.opts[0] for flag in serve.params if f"`{flag.opts[0]}`" not in page] == []
