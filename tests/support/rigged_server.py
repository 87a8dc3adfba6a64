"""The real server, with parts that tests control. Run it as `running_server(command=RIGGED)`.

GetView is a costly call, and SuggestMove a search, that lasts until the file named by its
`playerToken` exists; it first makes that file's name with `.begun`. ValidateMove has a bug that
quotes its request. WEB_FOLDER holds the pages. A queue has QUEUE_PLACES, and WAIT_SECONDS is the
longest wait in one. While the file BROKEN exists, no worker can start.
"""

import logging
import os
import sys
import time
from dataclasses import replace
from pathlib import Path

RIGGED = [sys.executable, __file__]


def search_until_file(request, context):
    context.meter.will_search()
    return wait_for_file(request, context)


def wait_for_file(request, context):
    context.meter.will_work(10**6)
    Path(f"{request.player_token}.begun").touch()
    while not Path(request.player_token).exists():
        time.sleep(0.005)
    return {}


def fail_indiscreetly(request, context):
    secrets = f"{request} {request.state.hex()} {os.environ['CARDRULES_KEYS']}"
    logging.getLogger("a.library").error("could not handle %s", secrets)
    try:
        raise KeyError(secrets)
    except KeyError as error:
        raise ValueError(secrets) from error


def main():
    os.environ["GRPC_VERBOSITY"] = "NONE"
    from cardrules_service.api import calls, limits

    limits.LONGEST_WAIT_SECONDS = float(os.environ.get("WAIT_SECONDS", 60))
    limits.QUEUE_PLACES = int(os.environ.get("QUEUE_PLACES", limits.QUEUE_PLACES))
    changes = {
        "GetView": {"handler": wait_for_file, "request_limit": 2 << 20},
        "SuggestMove": {"handler": search_until_file},
        "ValidateMove": {"handler": fail_indiscreetly},
    }
    calls.CALLS = tuple(replace(call, **changes.get(call.name, {})) for call in calls.CALLS)

    from cardrules_service import cli
    from cardrules_service.http import static_files
    from cardrules_service.process.worker import Worker

    static_files.WEB_FOLDER = Path(os.environ.get("WEB_FOLDER", static_files.WEB_FOLDER))
    run = Worker.run

    def run_unless_broken(*arguments):
        if "BROKEN" in os.environ and Path(os.environ["BROKEN"]).exists():
            raise MemoryError
        run(*arguments)

    Worker.run = run_unless_broken
    cli.main()


if __name__ == "__main__":
    main()
