"""What a screen is told beside a view: the prompt, and the message `DaifugoFacts`."""

from typing import Final

from cardrules.authoring.scenery import Refused
from cardrules.core.json_reader import Json
from cardrules.core.players import NOBODY, includes
from cardrules.core.speech import Detail, Phrase, Term, Voice
from cardrules.games.daifugo.rules import follow_ups, places, tax, trick, turns
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.ranks import weakest_first
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.games.daifugo.rules.wording import Played, place_name, shape_name

_LEAD: Final = Phrase(
    "You lead: play any card or combination.", "あなたが親です。好きなカードを出してください。"
)
_LEAD_OR_PASS: Final = Phrase(
    "You lead: play any card or combination, or pass.",
    "あなたが親です。好きなカードを出すか、パスしてください。",
)
_BEAT_WITH: Final = Phrase(
    "Beat {trick} with {needed}, or pass.", "{trick}に勝てる{needed}を出すか、パスしてください。"
)
_BEAT: Final = Phrase("Beat {trick}, or pass.", "{trick}に勝てるカードを出すか、パスしてください。")
_ONLY_PASS: Final = Phrase(
    "You hold nothing that can be played on {trick}: pass.",
    "{trick}に出せるカードがありません。パスしてください。",
)
_OUT: Final = Phrase("Out {place}", "{place}上がり")
_PASSED: Final = Phrase("Passed", "パス")
_NO_TITLE: Final = Term("TITLE_UNSPECIFIED", "", "")


def prompt_for(state: DaifugoState) -> Detail:
    if state.phase is Phase.TAX:
        return tax.prompt(state)
    if state.phase is Phase.EFFECT:
        follow_up = follow_ups.due(state)
        reminder = follow_up.reminder(state, follow_ups.count_due(state, follow_up))
        return Refused(reminder)
    to_beat = state.trick
    if to_beat is None:
        return (_LEAD_OR_PASS if turns.may_pass(state) else _LEAD).about()
    plays = trick.allowed_plays(state)
    if not plays:
        return _ONLY_PASS.about(trick=Played(to_beat))
    are_alike = all(play.shape is to_beat.shape and play.size == to_beat.size for play in plays)
    phrase = _BEAT_WITH if are_alike else _BEAT
    return phrase.about(trick=Played(to_beat), needed=shape_name(to_beat))


def facts_for(state: DaifugoState, reader: int, voice: Voice) -> Json:
    is_reversed = trick.lower_is_stronger(state)
    hand = [] if reader == NOBODY else weakest_first(state.hands[reader], is_reversed)
    told: Json = {
        "players": _players(state, voice),
        "hand": [DECK.names[card] for card in hand],
        "lowerIsStronger": is_reversed,
        "restrictions": [] if state.phase is Phase.OVER else _restrictions(state, voice),
        "ownRules": _own_rules(state, voice),
    }
    gift = _gift_due(state)
    if gift is not None:
        told["gift"] = gift
    return told


def _players(state: DaifugoState, voice: Voice) -> list[Json]:
    order = state.last_order()
    titles = places.titles(order) if order else [_NO_TITLE] * state.rules.players
    told: list[Json] = []
    is_taxing = state.phase is Phase.TAX
    for player, title in enumerate(titles):
        standing = standing_of(state, player)
        told.append(
            {
                "title": title.code,
                "titleName": title.spoken(voice),
                "standing": "" if standing is None else standing.opening(voice),
                "out": places.has_place(state, player) if is_taxing else not state.is_in(player),
            }
        )
    return told


def standing_of(state: DaifugoState, player: int) -> Detail | None:
    if state.phase is Phase.OVER:
        return place_name(state.finished.index(player))
    if player in state.finished:
        return _OUT.about(place=place_name(state.finished.index(player)))
    passed = _PASSED.about() if includes(state.passed, player) else None
    return house(state).standing(state, player) or passed


def _restrictions(state: DaifugoState, voice: Voice) -> list[Json]:
    return [
        {
            "option": badge.id,
            "label": badge.label.opening(voice),
            "text": "" if badge.text is None else badge.text.opening(voice),
        }
        for badge in house(state).badges(state)
        if badge.player == NOBODY
    ]


def _own_rules(state: DaifugoState, voice: Voice) -> list[Json]:
    return [
        {
            "name": row.option.label.in_language(voice.language),
            "text": row.option.meaning.in_language(voice.language),
            "cards": row.cards.copy(),
        }
        for row in state.rules.own_rows
    ]


def _gift_due(state: DaifugoState) -> Json | None:
    giver = state.turn
    if state.phase is Phase.TAX:
        count = tax.gift_size(state, giver)
        return {"player": giver, "receiver": tax.partner(state, giver), "count": count}
    if state.phase is Phase.EFFECT:
        follow_up = follow_ups.due(state)
        receiver = follow_up.receiver(state)
        if receiver is not None:
            count = follow_ups.count_due(state, follow_up)
            return {"player": giver, "receiver": receiver, "count": count}
    return None
