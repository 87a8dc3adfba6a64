"""Motions, found by comparing what one reader sees of each frame with what they see of the last.

So they tell the reader nothing that the piles do not. Where that leaves it open which card went
where, the cards go by way of the dealer, as all do in a new deal.
"""

from typing import Final

from cardrules.authoring.spots import EVERYONE, Spot
from cardrules.core.cards import Card, Deck
from cardrules.core.piles import Sight
from cardrules.core.players import NOBODY
from cardrules.referee.scene.film import Frame, less
from cardrules.referee.scene.rows import MOTION, Row

DEALER: Final = "@dealer"


class _Lot:
    """The cards that leave one pile in a step, or that reach it."""

    def __init__(self, id: str, cards: list[Card], hidden: int) -> None:
        self.id: Final = id
        self.cards = cards
        self.hidden = hidden

    def is_left(self) -> bool:
        return self.hidden > 0 or len(self.cards) > 0


class _Step:
    """The motions from one frame to the next, for one reader.

    Of the reader's own hand they are shown only the `known` cards, since a hand that they hold only
    in the middle of a call, as before a swap of hands, is no part of any view.
    """

    def __init__(self, old: Frame, new: Frame, sight: Sight) -> None:
        self._old: Final = old
        self._new: Final = new
        self._sight: Final = sight
        self._deck: Final[Deck] = sight.deck
        self._leaving: list[_Lot] = []
        self._arriving: list[_Lot] = []
        self.rows: Final[list[Row]] = []

    def gather_and_deal(self, known_before: set[Card], known_after: set[Card]) -> None:
        self._leaving = [self._seen(spot, known_before) for spot in self._old.spots.values()]
        self._arriving = [self._seen(spot, known_after) for spot in self._new.spots.values()]
        self._by_way_of_the_dealer()

    def move(self, known: set[Card]) -> None:
        for id in self._new.changed:
            self._compare(id, known)
        if not self._new.is_shuffled:
            self._move_seen_cards()
        self._drop_spent_lots()
        if self._is_plain_which_goes_where():
            for source in self._leaving:
                for target in self._arriving:
                    self._pour(source, target)
        elif not self._new.is_shuffled and not self._has_copies():
            self._move_packets()
        self._by_way_of_the_dealer()

    def _seen(self, spot: Spot, known: set[Card]) -> _Lot:
        cards: list[Card] = []
        if spot.seen_by == EVERYONE or self._sight.sees(NOBODY):
            cards = spot.cards
        elif self._sight.sees(spot.seen_by):
            cards = [card for card in spot.cards if card in known]
        return _Lot(spot.id, cards, len(spot.cards) - len(cards))

    def _compare(self, id: str, known: set[Card]) -> None:
        old, new = self._old.spots.get(id), self._new.spots.get(id)
        before = _Lot(id, [], 0) if old is None else self._seen(old, known)
        after = _Lot(id, [], 0) if new is None else self._seen(new, known)
        gained = after.hidden - before.hidden
        self._leaving.append(_Lot(id, less(before.cards, after.cards), max(0, -gained)))
        self._arriving.append(_Lot(id, less(after.cards, before.cards), max(0, gained)))
        if old is not None and new is not None and old.face_down != new.face_down:
            self._add(id, id, less(after.cards, self._arriving[-1].cards), 0, False)

    def _move_seen_cards(self) -> None:
        for source in self._leaving:
            for target in self._arriving:
                if source.cards and target.cards:
                    left = less(source.cards, target.cards)
                    moved = less(source.cards, left)
                    source.cards, target.cards = left, less(target.cards, moved)
                    self._add(source.id, target.id, moved, 0, False)

    def _drop_spent_lots(self) -> None:
        self._leaving = [lot for lot in self._leaving if lot.is_left()]
        self._arriving = [lot for lot in self._arriving if lot.is_left()]

    def _is_plain_which_goes_where(self) -> bool:
        vanish = any(len(lot.cards) > 0 for lot in self._leaving)
        appear = any(len(lot.cards) > 0 for lot in self._arriving)
        if len(self._leaving) == 1 and not vanish:
            return True
        return len(self._arriving) == 1 and not appear

    def _has_copies(self) -> bool:
        cards = {card for spot in self._new.spots.values() for card in spot.cards}
        return len(cards) < self._new.size

    def _move_packets(self) -> None:
        """When several players pass cards on at once, all at a table see where each packet goes.

        Cards that look alike could make two packets alike, and so show what they hold.
        """
        for source in self._leaving:
            packet = less(_cards_in(self._old, source.id), _cards_in(self._new, source.id))
            for target in self._arriving:
                came = less(_cards_in(self._new, target.id), _cards_in(self._old, target.id))
                if sorted(came) == sorted(packet) and not (source.cards and target.cards):
                    self._pour(source, target)

    def _by_way_of_the_dealer(self) -> None:
        for lot in self._leaving:
            self._add(lot.id, DEALER, lot.cards, lot.hidden, True)
        for lot in self._arriving:
            self._add(DEALER, lot.id, lot.cards, lot.hidden, False)

    def _pour(self, source: _Lot, target: _Lot) -> None:
        """Moves as many cards as it can, of those that are hidden at one end or both."""
        concealed, shown = source.cards[: target.hidden], target.cards[: source.hidden]
        source.cards, target.cards = source.cards[len(concealed) :], target.cards[len(shown) :]
        hidden = min(source.hidden - len(shown), target.hidden - len(concealed))
        source.hidden -= len(shown) + hidden
        target.hidden -= len(concealed) + hidden
        self._add(source.id, target.id, concealed or shown, hidden, len(concealed) > 0)

    def _add(self, source: str, target: str, cards: list[Card], hidden: int, hides: bool) -> None:
        if cards or hidden:
            names = tuple([self._deck.names[card] for card in cards])
            conceals = True if hides and cards else None
            values = (source, target, names, hidden, self._new.event, conceals)
            self.rows.append(Row(MOTION, values))


class Motions:
    """Those of one call. A step that touches no pile of a reader's own is a spectator's."""

    def __init__(self, frames: list[Frame]) -> None:
        self._frames: Final = frames
        self._spectators: Final[dict[int, list[Row]]] = {}

    def seen_by(self, sight: Sight) -> list[Row]:
        rows: list[Row] = []
        for at in range(len(self._frames) - 1):
            if self._has_own_part(sight, at):
                rows += self._step(sight, at)
            else:
                if at not in self._spectators:
                    self._spectators[at] = self._step(Sight(sight.deck, NOBODY, False), at)
                rows += self._spectators[at]
        return rows

    def _has_own_part(self, sight: Sight, at: int) -> bool:
        old, new = self._frames[at], self._frames[at + 1]
        for id in new.changed:
            spot = new.spots.get(id) or old.spots[id]
            if spot.seen_by != EVERYONE and sight.sees(spot.seen_by):
                return True
        return new.is_redealt

    def _step(self, sight: Sight, at: int) -> list[Row]:
        step = _Step(self._frames[at], self._frames[at + 1], sight)
        if self._frames[at + 1].is_redealt:
            step.gather_and_deal(self._known(sight, at), self._known(sight, at + 1))
        else:
            step.move(self._known(sight, at))
        return step.rows

    def _known(self, sight: Sight, at: int) -> set[Card]:
        """The cards that the reader sees before or after the call, in the deal of this frame."""
        known: set[Card] = set()
        if sight.player != NOBODY:
            frames = self._frames
            for end, between in ((frames[0], frames[1 : at + 1]), (frames[-1], frames[at + 1 :])):
                if not any(frame.is_redealt for frame in between):
                    for spot in end.spots.values():
                        if spot.seen_by == EVERYONE or spot.seen_by == sight.player:
                            known.update(spot.cards)
        return known


def _cards_in(frame: Frame, id: str) -> list[Card]:
    spot = frame.spots.get(id)
    return [] if spot is None else spot.cards
