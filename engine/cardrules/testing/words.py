"""Everything has a sentence in both languages, in a player's words."""

import re
from random import Random

from cardrules.registry import find_game
from cardrules.testing.tables import Checks, attempts

# They would show if a name were read as a template, or changed at the start of a sentence.
NAMES = ("{aki}", "b%sen", "千絵", "<dai>", "e_mi", "$fumi", "gen", "hana")
_PROGRAMMERS_WORDS = re.compile(
    r"""[_`{}=\[\]]                   # the marks of codes, options and notation
    | [A-Z]{2,} | [a-z][A-Z]          # a code, JK, or a name in camel case
    | (?<![A-Za-z0-9])(10|[2-9AJQK])[SHDC](?![A-Za-z]) | (?<![A-Za-z])[A-Z][0-9]  # a card
    | [Pp]layer\ [0-9] | プレイヤー[0-9]  # a player without their name
    """,
    re.VERBOSE,
)
_JAPANESE = re.compile(r"[ぁ-んァ-ヶ一-龠]")


def check_sentence(sentence: str, language: str) -> None:
    """Raises unless it is a whole sentence of the language, with only `NAMES` for players."""
    words = sentence
    for name in NAMES:
        words = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", "@", words)
    assert not _PROGRAMMERS_WORDS.search(words), f"not a player's words: {sentence}"
    # "Bot 5 8 points" cannot be read.
    assert not re.search(r"@ ?[0-9]", words), f"a number runs on from a name: {sentence}"
    if language == "ja":
        assert _JAPANESE.search(words), f"not Japanese: {sentence}"
        assert not re.search("[a-z]{2}", words), f"English in Japanese: {sentence}"
        assert words.endswith(("。", "！")), f"not a whole sentence: {sentence}"
    else:
        assert not _JAPANESE.search(words), f"Japanese in English: {sentence}"
        assert words.endswith((".", "!", "?")), f"not a whole sentence: {sentence}"
        assert not words[0].islower(), f"no capital: {sentence}"


class WordChecks(Checks):
    def test_every_event_has_a_sentence(self, players: int) -> None:
        for game in self.moments(players, broken=True):
            kinds = [next(iter(event)) for event in game.events]
            for language in ("en", "ja"):
                events = game.explained_events(language, NAMES[:players])
                assert [next(iter(event)) for event in events] == kinds
                events += game.private_events(
                    game.revision % players,
                    explain=True,
                    language=language,
                    player_names=NAMES[:players],
                )
                for event in events:
                    assert "text" in event, f"no sentence for {event}"
                    check_sentence(event["text"], language)

    def test_every_view_has_its_prompt_its_result_and_its_standings(self, players: int) -> None:
        rng, names = Random(1), NAMES[:players]
        for game in self.sampled(players, rng, broken=True):
            for language in ("en", "ja"):
                prompts = {}
                for reader in {None, rng.randrange(players), *game.players_to_act}:
                    view = game.view(reader, explain=True, language=language, player_names=names)
                    facts = view.pop("facts")
                    assert view == game.view(reader)
                    check_sentence(facts["prompt"], language)
                    prompts[reader] = facts["prompt"]
                assert all(prompts[player] != prompts[None] for player in game.players_to_act)
                assert bool(facts["result"]) == game.finished
                if game.finished:
                    check_sentence(facts["result"], language)
                    assert all(names[winner] in facts["result"] for winner in game.winners)
            ranked = [player for row in facts["standings"] for player in row["players"]]
            assert sorted(ranked) == list(range(players))
            first = [p for row in facts["standings"] if row["place"] == 1 for p in row["players"]]
            assert not game.finished or set(first) - set(game.resigned) == set(game.winners)

    def test_every_refusal_and_warning_is_in_a_players_words(self, players: int) -> None:
        rng, names = Random(1), NAMES[:players]
        moments = self.sampled(players, rng, broken=True)
        for game in moments:
            player = rng.choice([*game.players_to_act * 5, *range(players)])
            for attempt in attempts(game, player, moments, rng):
                violation = game.validate(attempt, player, player_names=names)
                violation = violation or game.warning(attempt, player=player, player_names=names)
                if violation is not None:
                    for language in ("en", "ja"):
                        check_sentence(violation.in_language(language).message, language)

    def test_how_to_play_is_in_a_players_words(self) -> None:
        listing = find_game(self.game).listing
        assert listing.how_to_play, "the game has no how_to_play"
        texts = [section.text for section in listing.how_to_play]
        for text in texts + [special.meaning for special in listing.special_cards]:
            check_sentence(text.en, "en")
            check_sentence(text.ja, "ja")
