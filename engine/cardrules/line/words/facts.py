"""The facts, prompts and results that the Battle Line games share."""

from typing import Final

from cardrules.core.cards import NO_CARDS, CardSet
from cardrules.core.json_reader import Json
from cardrules.core.speech import Count, Detail, Phrase, Term, Voice, Who
from cardrules.line.rules.events import why_proven
from cardrules.line.rules.flags import NO_FLAG, Line, first_of_adjacent, other
from cardrules.line.rules.formation_names import described, formation_name, listed
from cardrules.line.rules.proofs import can_prove, could_lose_to
from cardrules.line.rules.state import LineState

_NO_FORMATION: Final = Term("FORMATION_UNSPECIFIED", "", "")
HELD: Final = Phrase("{player} holds this flag.", "{player}が獲得したフラッグです。")
_PROVABLE: Final = Phrase(
    "{player} can prove this flag: {reason}.", "{player}はこのフラッグを証明できます。{reason}。"
)
_NOT_YET: Final = Phrase(
    "{player} has {mine}, but {other} could still beat it with {cards}.",
    "{player}は{mine}ですが、{other}が{cards}を置けば上回れます。",
)
_INCOMPLETE: Final = Phrase(
    "Neither side has its {size} cards yet.", "どちらの側もまだ{size}枚そろっていません。"
)

END_THE_TURN: Final = Phrase("End your turn.", "手番を終えてください。")
NO_PLACE: Final = Phrase("You have no place for {card}.", "{card}を置ける場所がありません。")

_WINS_ADJACENT: Final = Phrase(
    "{player} wins with three flags side by side: {first}, {second} and {third}.",
    "{player}が隣り合う3本のフラッグ（{first}・{second}・{third}）を獲得して勝ちました。",
)
_WINS_MOST: Final = Phrase(
    "{player} wins with {held} of the {flags} flags.",
    "{player}が{flags}本中{held}本のフラッグを獲得して勝ちました。",
)


def so_many_flags(number: int) -> Count:
    return Count(number, "flag", "flags", "本")


def flag_facts(state: LineState, voice: Voice) -> list[Json]:
    """The message `FlagFacts` for each flag."""
    return [_flag_facts(state, flag, voice) for flag in range(len(state.line.owners))]


def how_won(line: Line) -> Detail:
    """For a line that has a winner."""
    winner, first = Who(line.winner), first_of_adjacent(line.owners, line.winner)
    if first != NO_FLAG:
        return _WINS_ADJACENT.about(player=winner, first=first, second=first + 1, third=first + 2)
    return _WINS_MOST.about(player=winner, held=line.scores()[line.winner], flags=len(line.owners))


def _flag_facts(state: LineState, flag: int, voice: Voice) -> Json:
    is_open, size = state.line.is_open(flag), state.size(flag)
    sides: list[Json] = []
    standing = _INCOMPLETE.about(size=size)
    for player in range(2):
        provable = can_prove(state, flag, player)
        threatened = is_open and state.is_complete(flag, player) and not provable
        threat = could_lose_to(state, flag, player) if threatened else NO_CARDS
        sides.append(_side_facts(state, flag, player, provable, threat, voice))
        if provable:
            standing = _PROVABLE.about(player=Who(player), reason=why_proven(state, flag, player))
        elif threat:
            standing = _NOT_YET.about(
                player=Who(player),
                mine=described(state, flag, player),
                other=Who(other(player)),
                cards=listed(state.deck(), threat),
            )
    if not is_open:
        standing = HELD.about(player=Who(state.line.owners[flag]))
    return {"sides": sides, "size": size, "text": standing.opening(voice)}


def _side_facts(
    state: LineState, flag: int, player: int, provable: bool, threat: CardSet, voice: Voice
) -> Json:
    complete = state.is_complete(flag, player)
    name = formation_name(state, flag, player) if complete else _NO_FORMATION
    return {
        "formation": name.code,
        "name": name.spoken(voice),
        "description": described(state, flag, player).spoken(voice) if complete else "",
        "provable": provable,
        "couldLoseTo": state.deck().names_of(threat),
    }
