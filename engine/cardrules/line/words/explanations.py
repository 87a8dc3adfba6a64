"""The events, facts, prompts and results that the Battle Line games share."""

from typing import Final

from cardrules.authoring.events import EventLog
from cardrules.core.cards import NO_CARDS, Card, Cards, CardSet, Deck, only
from cardrules.core.json_reader import Json
from cardrules.core.players import NOBODY
from cardrules.core.speech import Count, Detail, Paragraph, Phrase, Series, Term, Voice, Who
from cardrules.line.rules.flags import NO_FLAG, Line, first_of_adjacent, other
from cardrules.line.rules.formation_names import described, formation_name, listed
from cardrules.line.rules.formations import PAIR, kind_of, paired_rank, tie_break
from cardrules.line.rules.proofs import Contest

_DEALT: Final = Phrase(
    "The cards are dealt, and {player} starts.", "カードが配られました。{player}が先手です。"
)
_PLAYS: Final = Phrase(
    "{player} plays {card} at flag {flag}.", "{player}がフラッグ{flag}に{card}を置きました。"
)
_TAKES: Final = Phrase(
    "{player} takes flag {flag}: {reason}.", "{player}がフラッグ{flag}を獲得しました。{reason}。"
)

_UNBEATABLE: Final = Phrase(
    "no cards that are left can beat {mine}", "残りのどのカードでも{mine}を上回れません"
)
_BEATS: Final = Phrase("{mine} beats {theirs}", "{mine}は{theirs}より強い役です")
_BEATS_IN_FOG: Final = Phrase(
    "in the Fog, {mine} beats {theirs}", "「霧」の中では{mine}が{theirs}に勝ちます"
)
_THIRD_CARD: Final = Phrase(
    "both sides have {mine}, and the higher third card wins",
    "どちらも{mine}で、残る1枚の大きいほうが勝ちます",
)
_COMPLETED_FIRST: Final = Phrase(
    "both sides have {mine}, and the one completed first wins",
    "どちらも{mine}で、先に完成したほうが勝ちます",
)

_HELD: Final = Phrase("{player} holds this flag.", "{player}が獲得したフラッグです。")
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

_MAY_CLAIM: Final = Phrase(
    "You can also claim flag {flags}.", "フラッグ{flags}の獲得を宣言することもできます。"
)
END_THE_TURN: Final = Phrase("End your turn.", "手番を終えてください。")

_WINS_ADJACENT: Final = Phrase(
    "{player} wins with three flags side by side: {first}, {second} and {third}.",
    "{player}が隣り合う3本のフラッグ（{first}・{second}・{third}）を獲得して勝ちました。",
)
_WINS_MOST: Final = Phrase(
    "{player} wins with {held} of the {flags} flags.",
    "{player}が{flags}本中{held}本のフラッグを獲得して勝ちました。",
)


def card_in_words(deck: Deck, card: Card) -> Cards:
    return Cards(deck, only(card))


def so_many_flags(number: int) -> Count:
    return Count(number, "flag", "flags", "本")


def tell_dealt(events: EventLog) -> None:
    events.append({"dealt": {"player": 0}})
    if events.explains:
        events.say(_DEALT.about(player=Who(0)))


def tell_played(
    events: EventLog, deck: Deck, player: int, card: Card, flag: int, phrase: Phrase = _PLAYS
) -> None:
    events.append({"cardPlayed": {"player": player, "card": deck.names[card], "flag": flag}})
    if events.explains:
        events.say(phrase.about(player=Who(player), card=card_in_words(deck, card), flag=flag))


def tell_player(events: EventLog, kind: str, phrase: Phrase, player: int) -> None:
    events.append({kind: {"player": player}})
    if events.explains:
        events.say(phrase.about(player=Who(player)))


def why_taken(contest: Contest, player: int) -> Detail:
    return _TAKES.about(player=Who(player), flag=contest.flag, reason=_proof(contest, player))


def flag_facts(contest: Contest, voice: Voice) -> Json:
    """The message `FlagFacts`."""
    is_open = contest.owner == NOBODY
    sides: list[Json] = []
    standing = _INCOMPLETE.about(size=contest.size)
    for player in range(2):
        complete = contest.is_complete(player)
        provable = is_open and contest.can_prove(player)
        threatened = is_open and complete and not provable
        threat = contest.could_lose_to(player) if threatened else NO_CARDS
        sides.append(_side_facts(contest, player, provable, threat, voice))
        if provable:
            standing = _PROVABLE.about(player=Who(player), reason=_proof(contest, player))
        elif threat:
            standing = _NOT_YET.about(
                player=Who(player),
                mine=described(contest, player),
                other=Who(other(player)),
                cards=listed(contest.deck, threat),
            )
    if not is_open:
        standing = _HELD.about(player=Who(contest.owner))
    return {"sides": sides, "size": contest.size, "text": standing.opening(voice)}


def with_claims(prompt: Detail, claimable: list[int]) -> Detail:
    if not claimable:
        return prompt
    flags = Series([Term("", str(flag), str(flag)) for flag in claimable], alternatives=True)
    return Paragraph([prompt, _MAY_CLAIM.about(flags=flags)])


def how_won(line: Line) -> Detail:
    """For a line that has a winner."""
    winner, first = Who(line.winner), first_of_adjacent(line.owners, line.winner)
    if first != NO_FLAG:
        return _WINS_ADJACENT.about(player=winner, first=first, second=first + 1, third=first + 2)
    return _WINS_MOST.about(player=winner, held=line.scores()[line.winner], flags=len(line.owners))


def _side_facts(
    contest: Contest, player: int, provable: bool, threat: CardSet, voice: Voice
) -> Json:
    complete = contest.is_complete(player)
    name = formation_name(contest, player) if complete else Term("FORMATION_UNSPECIFIED", "", "")
    return {
        "formation": name.code,
        "name": name.spoken(voice),
        "description": described(contest, player).spoken(voice) if complete else "",
        "provable": provable,
        "couldLoseTo": contest.deck.names_of(threat),
    }


def _proof(contest: Contest, player: int) -> Detail:
    """Why a player who can prove the flag wins it."""
    mine = described(contest, player)
    if not contest.is_complete(other(player)):
        return _UNBEATABLE.about(mine=mine)
    winning, losing = contest.strength(player), contest.strength(other(player))
    if winning == losing:
        return _COMPLETED_FIRST.about(mine=mine)
    both_natural_pairs = kind_of(winning) == PAIR == kind_of(losing) and tie_break(losing) > 0
    if both_natural_pairs and paired_rank(winning) == paired_rank(losing):
        return _THIRD_CARD.about(mine=mine)
    phrase = _BEATS_IN_FOG if contest.only_sums_count else _BEATS
    return phrase.about(mine=mine, theirs=described(contest, other(player)))
