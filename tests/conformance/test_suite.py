"""The published suite: well formed, complete, and true."""

import re
from hashlib import sha256
from itertools import count

import jsonschema
import pytest

import cardrules
from cardrules.core.refusals import SHARED_CODES
from cardrules.registry import GAMES
from cardrules_conformance import suite
from cardrules_conformance.engine import set_up
from cardrules_conformance.text import slug
from tests.conformance.running import conform
from tests.support.cases import cases_in
from tests.support.pages import rule_pages
from tests.support.shared_data import shared_path

LISTINGS = [game.listing for game in GAMES]
each_game = pytest.mark.parametrize("listing", LISTINGS, ids=lambda listing: listing.id)
SCHEMA = jsonschema.Draft202012Validator(suite.read_file(suite.SUITE / "schema.json"))
VECTORS = suite.read_file(suite.SUITE / "shuffles.json")


def rulings(listing):
    sections = re.findall(r"^## Rulings\n(.*?)(?=^#|\Z)", rule_pages(listing), re.M | re.S)
    return set(re.findall(r"^\| `([a-z0-9-]+)` \|", "".join(sections), re.M))


@each_game
def test_every_ruling_and_option_has_a_case(listing):
    assert rulings(listing)
    wanted = rulings(listing) | {option.name for option in listing.options}
    assert wanted - {case["rule"] for case in suite.cases_of(listing.id)} == set()


@each_game
def test_every_refusal_code_has_a_case(listing):
    steps = [step for case in suite.cases_of(listing.id) for step in case["steps"]]
    given = {step.get("refused") or step.get("warning") for step in steps}
    assert {code.rule for code in SHARED_CODES + listing.refusals} - given == set()


@each_game
def test_every_case_names_something_on_its_rule_page(listing):
    headings = re.findall(r"^#+ (.*)", rule_pages(listing), re.M)
    named = rulings(listing) | set(map(slug, headings)) | {each.name for each in listing.options}
    assert {case["rule"] for case in suite.cases_of(listing.id)} - named == set()


@each_game
def test_no_two_entries_have_one_id(listing):
    for read in (suite.cases_of, suite.deals_of, suite.trees_of):
        ids = [slug(entry["name"]) for entry in read(listing.id)]
        assert all(ids)
        assert [each for each in ids if ids.count(each) > 1] == []


def test_the_reference_cases_are_there_unchanged():
    reference = list(cases_in(shared_path("cases").glob("*.json")))
    assert len(reference) >= 57
    for game in {game for game, _ in reference}:
        ours = [{k: v for k, v in case.items() if k != "rule"} for case in suite.cases_of(game)]
        assert [case for each, case in reference if each == game and case not in ours] == []


@pytest.mark.long
def test_the_export_is_the_whole_suite_and_fits_its_schema(tmp_path):
    result = conform("--export", tmp_path / "new folder")
    paths = sorted((tmp_path / "new folder").rglob("*.json"))
    assert (result.returncode, result.stdout.split()[:2]) == (0, ["Wrote", str(len(paths))])
    assert {path.parent.name for path in paths} == {"new folder", *(each.id for each in LISTINGS)}
    SCHEMA.check_schema(suite.read_file(tmp_path / "new folder/schema.json"))
    for path in paths:
        if path.name != "schema.json":
            data = suite.read_file(path)
            SCHEMA.validate(data)
            assert data.get("game", "new folder") == path.parent.name


@pytest.mark.parametrize(
    "change",
    [{"rule": ""}, {"steps": []}, {"steps": [{"move": "pass", "refuse": "X"}]}, {"position": {}}],
    ids=str,
)
def test_the_schema_refuses_a_malformed_case(change):
    case = suite.cases_of("battle_line")[0]
    assert SCHEMA.is_valid({"game": "battle_line", "cases": [case]})
    assert not SCHEMA.is_valid({"game": "battle_line", "cases": [case | change]})


def test_the_shuffle_vectors_follow_from_the_page_on_randomness_alone():
    def words(prefix):
        for n in count():
            block = sha256(b"cardrules stream\0" + prefix + b"\0" + n.to_bytes(4)).digest()
            yield from (int.from_bytes(block[at : at + 4]) for at in range(0, 32, 4))

    assert VECTORS["shuffles"]
    for vector in VECTORS["shuffles"]:
        secret = sha256(b"cardrules seed\0" + int(vector["seed"]).to_bytes(8)).digest()
        stream, items = words(secret + vector["purpose"].encode()), sorted(vector["order"])
        for i in range(len(items) - 1, 0, -1):
            j = next(word for word in stream if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
            items[i], items[j] = items[j], items[i]
        assert (secret.hex(), items) == (vector["secret"], vector["order"])


def test_each_seed_still_gives_its_published_deal():
    assert VECTORS["deals"]
    for deal in VECTORS["deals"]:
        seed = int(deal["seed"])
        game = cardrules.new_game(deal["game"], deal["players"], rules=deal["rules"], seed=seed)
        whole = game.view(reveal_all=True)
        assert {name: whole[name] for name in deal["position"]} == deal["position"]
        assert game.match_id == deal["matchId"]


@each_game
@pytest.mark.long
def test_the_move_trees_have_their_published_counts(listing):
    for tree in suite.trees_of(listing.id):
        level, counts = [set_up(listing.id, tree["rules"], tree["position"])], []
        for depth in range(len(tree["counts"])):
            if depth:
                level = [game.apply(move) for game in level for move in game.legal_moves()]
            counts.append(sum(len(game.legal_moves()) for game in level))
        assert counts == tree["counts"], tree["name"]
