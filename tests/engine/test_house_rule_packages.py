"""House rules that a package adds to the built-in games, through its entry points."""

import base64
import contextlib
import os
import random
import sys
import textwrap

import pytest

import cardrules
from cardrules import registry
from cardrules.referee import match
from tests.support.clients import GrpcClient, RestClient
from tests.support.server import running_server
from tests.support.shared_data import ROOT

EXAMPLE = ROOT / "examples/house-rule"
ENTRIES = ["ace_guard = cardrules_ace_guard:RULE", "sevens_stay = cardrules_sevens_stay:RULE"]
HANDS = [{"cards": ["AS", "4S"]}, {"cards": ["2S", "JK"]}, {"cards": ["5S"]}]
PREAMBLE = """
from cardrules.plugin import *
from cardrules.plugin import battle_line, battle_line_tactics, daifugo, seven_bridge, yubokumin
from cardrules.plugin.house_rules import *
WORDS = Text("Mine", "自分の")
OPTION = Switch("mine", WORDS, WORDS)
"""


def write_entry_points(folder, entries):
    """What `pip install` leaves for a package."""
    record = folder / "my_rules-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: my-rules\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("\n".join(["[cardrules.house_rules]", *entries]))


def forget_the_games():
    registry.built_in_games.cache_clear()
    match._variants.clear()
    sys.modules.pop("my_rule", None)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs the example, or else a module that has `RULE`."""

    def install(source=None):
        write_entry_points(tmp_path, ENTRIES if source is None else ["mine = my_rule:RULE"])
        (tmp_path / "my_rule.py").write_text(PREAMBLE + textwrap.dedent(source or ""), "utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.syspath_prepend(EXAMPLE)
        forget_the_games()

    yield install
    forget_the_games()


def guarded_game():
    return cardrules.new_game("daifugo", position={"hands": HANDS}, ace_guard=True).apply("play AS")


def test_in_python_the_option_is_like_any_other_and_the_field_is_under_extra(install):
    install()
    game = cardrules.load(guarded_game().dump())
    assert (game.game, game.rules["aceGuard"]) == ("daifugo", True)
    assert game.view(1)["extra"] == {"guarded": True}
    again = cardrules.new_game("daifugo", rules=game.rules, position=game.view(1))
    assert again.validate("play JK").rule == "JOKER_BARRED"
    with pytest.raises(cardrules.InvalidArgument, match="guarded needs the option ace_guard"):
        cardrules.new_game("daifugo", position=game.view(1))


def test_a_game_without_the_rule_is_the_same_as_without_the_package(install):
    def played():
        game = cardrules.new_game("daifugo", 4, preset="popular", seed=3)
        for _ in range(30):
            game = game.apply(game.legal_moves()[0])
        return game.dump(), game.view(0)

    before = played()
    install()
    assert played() == before


def test_a_state_whose_rule_is_not_installed_is_refused_by_the_rules_name(install, monkeypatch):
    install()
    state = guarded_game().dump()
    monkeypatch.undo()
    forget_the_games()
    with pytest.raises(cardrules.InvalidArgument, match="house rule 'ace_guard', whose package"):
        cardrules.load(state)


def test_a_state_that_was_saved_with_the_rule_opens(install):
    install()
    saved = (ROOT / "tests/formats/v2-0.3.0/state-with-a-package-rule.txt").read_bytes()
    assert cardrules.load(base64.b64decode(saved)).validate("play JK").rule == "JOKER_BARRED"


def test_a_record_has_the_option_under_extra(install):
    install()
    record = {"version": 2, "game": "daifugo", "moves": ["play AS", "play JK"]}
    record["position"] = {"daifugo": {"hands": HANDS}}
    assert cardrules.replay(record).legal
    refused = cardrules.replay(record | {"rules": {"extra": {"aceGuard": True}}})
    assert refused.violation.rule == "JOKER_BARRED"


@pytest.mark.parametrize(
    "game_id", ["battle_line", "battle_line_tactics", "seven_bridge", "daifugo", "yubokumin"]
)
def test_every_game_takes_a_rule_with_the_hooks_that_they_share(install, game_id):
    install(f"""
        MOVES = Counter("movesMade", Lifetime.MATCH, OPTION)
        THIS_TURN = Counter("movesThisTurn", Lifetime.TURN, OPTION)
        COUNTED = Phrase("{{player}} has moved.", "{{player}}が動きました。")
        class Mine({game_id}.HouseRule):
            def after_move(self, before, move, state, events):
                MOVES.set(state, MOVES.get(state) + 1)
                THIS_TURN.set(state, THIS_TURN.get(state) + 1)
                if events is not None:
                    events.tell("counted", COUNTED, player=before.to_act())
            def deal_points(self, state, usual):
                return [points + 1000 for points in usual]
            def prompt_for(self, state, usual):
                return Paragraph([usual, Phrase("Hurry.", "急いで。").about()])
        RULE = Mine(OPTION, fields=[MOVES, THIS_TURN])
    """)
    deals = {"deals": 2} if game_id in ("daifugo", "seven_bridge") else {}
    players = 3 if game_id == "daifugo" else 2
    game, rng = cardrules.new_game(game_id, players, seed=1, mine=True, **deals), random.Random(1)
    assert game.view(game.players_to_act[0], explain=True)["facts"]["prompt"].endswith(" Hurry.")
    while not game.finished:
        [mover] = game.players_to_act
        game = game.apply(rng.choice(game.legal_moves()))
        assert {"counted": {"player": mover}} in game.events
        game = cardrules.load(game.dump())
        extra = game.view()["extra"]
        assert extra["movesMade"] == game.revision
        assert (extra["movesThisTurn"] > 0) == (game.players_to_act in ([mover], []))
    assert min(game.scores) > 500


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("RULE = 3", "must name an object of a game's HouseRule class"),
        (
            """
            class Mine(seven_bridge.HouseRule):
                def forbid(self, state, move): ...
            RULE = Mine(OPTION)
            """,
            "the rule mine has forbid, which is no hook: is it forbids?",
        ),
        (
            """
            SEEN = Flag("seen", Lifetime.DEAL, OPTION)
            RULE = daifugo.HouseRule(OPTION)
            """,
            "the rule mine must list its field seen in fields=",
        ),
        (
            'RULE = yubokumin.HouseRule(OPTION, [Flag("seen", Lifetime.TRICK, OPTION)])',
            "the field seen needs one of the lifetimes MOVE, TURN, DEAL, MATCH",
        ),
        (
            'RULE = daifugo.HouseRule(Switch("mine", WORDS, WORDS, default=True))',
            "its option mine must be off, or 0, by default",
        ),
        ('RULE = daifugo.HouseRule(Switch("omen", WORDS, WORDS))', "already has the option omen"),
        (
            'RULE = daifugo.HouseRule(Switch("mine", WORDS, WORDS, needs=("omens",)))',
            "its option mine names omens, which it lacks",
        ),
        ('RULE = daifugo.HouseRule(OPTION, before=["omens"])', "omens, which is no house rule"),
    ],
)
def test_a_mistake_in_a_rule_is_refused_at_the_start_by_name(install, source, cause):
    install(source)
    with pytest.raises(cardrules.BrokenPlugin) as caught:
        cardrules.list_games()
    assert "The plug-in mine (my_rule:RULE) of the package my-rules" in str(caught.value)
    assert cause in str(caught.value)


def test_a_helper_may_be_named_almost_like_a_hook(install):
    install("""
        class Mine(seven_bridge.HouseRule):
            def forbids(self, state, move):
                return self.forbidden(move)
            def forbidden(self, move): ...
        RULE = Mine(OPTION)
    """)
    assert cardrules.new_game("seven_bridge", 2, mine=True).legal_moves()


def test_a_rule_can_take_precedence_over_a_built_in_one(install):
    install("""
        class Mine(daifugo.HouseRule):
            def after_play(self, state, play, events):
                daifugo.announce(events, "mine", state.turn, Phrase("Mine.", "自分の。"))
        RULE = Mine(OPTION, before=["jack_back"])
    """)
    hands = [{"cards": ["JS", "4S"]}, *HANDS[1:]]
    game = cardrules.new_game("daifugo", position={"hands": hands}, mine=True, jack_back=True)
    told = [next(iter(event)) for event in game.apply("play JS").events]
    assert told == ["cardsPlayed", "mine", "jackBack"]


@pytest.mark.long
def test_over_both_ports_the_game_stays_typed(tmp_path):
    write_entry_points(tmp_path, ENTRIES)
    with running_server(PYTHONPATH=os.pathsep.join([str(tmp_path), str(EXAMPLE)])) as server:
        for client in (RestClient(server.url), GrpcClient(server.grpc_address)):
            with contextlib.closing(client):
                assert_typed_with_the_rule_beside(client)


def assert_typed_with_the_rule_beside(client):
    [listed] = [game for game in client.call("ListGames")["games"] if game["id"] == "daifugo"]
    assert [option["jsonName"] for option in listed["extraOptions"]] == ["aceGuard"]
    assert "aceGuard" not in [option["jsonName"] for option in listed["options"]]

    rules = {"daifugo": {"eightCut": True}, "extra": {"aceGuard": True}}
    position = {"daifugo": {"hands": HANDS}}
    state = client.call("NewGame", game="daifugo", rules=rules, position=position)["state"]
    move = {"daifugo": {"play": {"cards": ["AS"]}}}
    played = client.call("ApplyMove", state=state, move=move, explain=True)
    assert played["events"][0]["daifugo"]["cardsPlayed"]["cards"] == ["AS"]
    assert played["events"][1] == {
        "custom": {"jokersBarred": {"player": 0}},
        "text": "Player 0 bars jokers with an ace.",
    }
    seen = client.call("GetView", state=played["state"], player=1)
    assert (seen["rules"]["extra"], seen["position"]["extra"]) == (
        rules["extra"],
        {"guarded": True},
    )

    again = client.call("NewGame", game="daifugo", rules=seen["rules"], position=seen["position"])
    verdict = client.call("ValidateMove", state=again["state"], move={"notation": "play JK"})
    assert verdict["violation"]["rule"] == "JOKER_BARRED"
    assert client.call("SuggestMove", state=again["state"])["move"]["notation"] != "play JK"

    record = {"version": 2, "game": "daifugo", "rules": rules, "position": position}
    replayed = client.call("Replay", record=record | {"moves": ["play AS", "play JK"]})
    assert replayed["illegalMove"]["violation"]["rule"] == "JOKER_BARRED"

    plain = client.call("NewGame", game="daifugo", players=3, seed="1")["state"]
    assert base64.b64decode(plain) == cardrules.new_game("daifugo", 3, seed=1).dump()
    assert "extra" not in client.call("GetView", state=plain)["rules"]
    refused = client.refusal("NewGame", game="daifugo", players=3, rules={"extra": {"aces": True}})
    assert "has no option 'aces'" in refused.message


@pytest.mark.parametrize("game_id", [game.listing.id for game in registry.GAMES])
def test_a_rule_of_any_game_can_add_a_badge_and_bar_a_card(install, game_id):
    install(f"""
        CODE = RefusalCode("MINE", "Mine.", "自分の。")
        BARRED = CODE.sentence("Not that.", "それは不可。")

        class Mine({game_id}.HouseRule):
            def forbids(self, state, move):
                first = self.first = getattr(self, "first", 0) or move.card_set()
                return BARRED.about() if move.card_set() & first else None

            def badges(self, state):
                return [Badge(OPTION, Phrase("In force", "発動中").about(), player=1)]

        RULE = Mine(OPTION, refusals=[CODE])
    """)
    game = cardrules.new_game(game_id, 3 if game_id == "daifugo" else 2, seed=1, mine=True)
    game = game.apply("draw") if game_id == "seven_bridge" else game
    scene = game.view(game.players_to_act[0], with_scene=True, language="ja")["scene"]
    assert {"id": "mine", "label": "発動中", "text": "", "player": 1} in scene["badges"]
    assert {hint["reason"] for hint in scene["hand"]} == {"", "それは不可。"}
