"""The words for the scene that the Battle Line games share."""

from collections.abc import Sequence
from typing import Any, Final, Generic, TypeVar

from cardrules.authoring.badge import Badge
from cardrules.authoring.scenery import PASS_LABEL, Caption, Scenery
from cardrules.authoring.spots import Spot
from cardrules.core.cards import Card, Deck
from cardrules.core.players import NOBODY
from cardrules.core.protocol import M
from cardrules.core.speech import Detail, Phrase, Voice, Who
from cardrules.line.rules.formation_names import formation_name
from cardrules.line.rules.position import flag_id, side_id
from cardrules.line.rules.state import LineState
from cardrules.line.words.facts import HELD, so_many_flags

L = TypeVar("L", bound=LineState)

NOT_THIS_TURN: Final = Phrase(
    "You have made this turn's play, so {card} must wait for your next turn.",
    "この手番のプレイは済んでいるので、{card}は次の手番まで出せません。",
)
_PLAY: Final = Phrase("Play {card} at flag {flag}", "{card}をフラッグ{flag}に置く")
_CLAIM: Final = Phrase("Claim flag {flag}", "フラッグ{flag}の獲得を宣言する")
_END: Final = Phrase("End the turn", "手番を終える")
_TAKEN_BY: Final = Phrase("Flag {flag}: {player}", "フラッグ{flag}：{player}")


class LineScenery(Scenery[L, M], Generic[L, M]):
    """The setting of a caption is the player to act."""

    def dress(self, state: L, spot: Spot, voice: Voice) -> None:
        flag = spot.number
        if flag is not None:
            name, whose = (
                f"{voice.choose('Flag ', 'フラッグ')}{flag}",
                Who(spot.owner).spoken(voice),
            )
            spot.label = name + voice.choose(f" ({whose})", f"（{whose}）")
            spot.group_label = name
            if state.is_complete(flag, spot.owner):
                spot.note = formation_name(state, flag, spot.owner).spoken(voice)

    def setting(self, state: L, moves: Sequence[M], voice: Voice) -> Any:
        return state.turn

    def score(self, state: L, player: int, points: int) -> Detail:
        if points != state.line.scores()[player]:
            return super().score(state, player, points)
        return so_many_flags(points)

    def badges(self, state: L) -> list[Badge]:
        badges: list[Badge] = []
        for flag, owner in enumerate(state.line.owners):
            if owner != NOBODY:
                label = _TAKEN_BY.about(flag=flag, player=Who(owner))
                text = HELD.about(player=Who(owner))
                badges.append(Badge("flag", label, text, owner, flag_id(flag)))
        return badges + super().badges(state)


def play_caption(deck: Deck, card: Card, flag: int, player: int, voice: Voice) -> Caption:
    label = _PLAY.about(card=deck.spoken(card, voice), flag=flag)
    return Caption(label.opening(voice), [deck.names[card]], side_id(flag, player))


def cardless_caption(verb: str, flag: int, player: int, voice: Voice) -> Caption:
    """For `claim`, `pass` and `end`."""
    if verb == "claim":
        return Caption(_CLAIM.about(flag=flag).opening(voice), [], side_id(flag, player))
    return Caption((PASS_LABEL if verb == "pass" else _END).about().opening(voice), [])
