"""What a card flips."""

from typing import Final

from cardrules.authoring.events import EventLog, Events
from cardrules.core.cards import (
    BY_SUIT,
    JOKER,
    NO_CARDS,
    Card,
    Cards,
    CardSet,
    common,
    only,
    to_set,
    without_card,
)
from cardrules.core.json_reader import Json
from cardrules.core.speech import Detail, Phrase, Series
from cardrules.games.yubokumin.rules.grid import DIRECTIONS, NO_CELL, Cell, Grid
from cardrules.games.yubokumin.rules.tiles import (
    LETTER_CARDS,
    card_of,
    flipped,
    is_live,
    is_live_among,
    of_suits,
)

_PAIR_FLIPS: Final = Phrase(
    "{source} and {anchor} flip the cards between them: {outcome}.",
    "{source}と{anchor}で間の札を挟み、{outcome}ました。",
)
_JOKER_FLIPS: Final = Phrase(
    "The joker flips the cards around it: {outcome}.",
    "ジョーカーが周りの札を返し、{outcome}ました。",
)
_DIES: Final = Phrase("{cards} dies", "{cards}が裏になり")
_DIE: Final = Phrase("{cards} die", "{cards}が裏になり")
_REVIVES: Final = Phrase("{cards} revives", "{cards}が表に戻り")
_REVIVE: Final = Phrase("{cards} revive", "{cards}が表に戻り")
_BOTH: Final = Phrase("{died}, and {revived}", "{died}、{revived}")


def _usual_anchors(card: Card) -> CardSet:
    if card not in LETTER_CARDS:
        return NO_CARDS
    return without_card(common(to_set(LETTER_CARDS), of_suits(BY_SUIT.names[card][-1])), card)


# By card, those that are its anchors while they are live: the other letter cards of its suit.
USUAL_ANCHORS: Final = [_usual_anchors(Card(card)) for card in range(len(BY_SUIT.names))]


class Flip:
    """One step: the card on `source` flips `cells`. A joker's has no anchor."""

    def __init__(self, source: Cell, anchor: Cell, cells: list[Cell]) -> None:
        self.source: Final = source
        self.anchor: Final = anchor
        self.cells: Final = cells


def flips_of(grid: Grid, card: Card, source: Cell, anchors: list[CardSet]) -> list[Flip]:
    """What the card would flip from this cell, as the table lies now."""
    if card == JOKER:
        around = grid.around(source)
        return [Flip(source, NO_CELL, around)] if around else []
    flips: list[Flip] = []
    if anchors[card]:
        for step in DIRECTIONS:
            anchor = _nearest_anchor(grid, source, step, anchors[card])
            if anchor != NO_CELL and anchor != source + step:
                between = [Cell(cell) for cell in range(source + step, anchor, step)]
                flips.append(Flip(source, anchor, between))
    return flips


def _nearest_anchor(grid: Grid, source: Cell, step: int, anchors: CardSet) -> Cell:
    cell = Cell(source + step)
    while cell in grid.tiles:
        if is_live_among(grid.tiles[cell], anchors):
            return cell
        cell = Cell(cell + step)
    return NO_CELL


class Flipping:
    """The part of the game that turns cards over. A house rule may replace it."""

    def carry_out(
        self, grid: Grid, flips: list[Flip], anchors: list[CardSet], events: Events
    ) -> None:
        """`flips` are those of the card that has just been placed. There is at least one."""
        for flip in flips:
            turn_over(grid, flip, None, events)


def turn_over(grid: Grid, flip: Flip, cause: Phrase | None, events: Events) -> None:
    """`cause` is the sentence for a flip that follows from another."""
    for cell in flip.cells:
        grid.tiles[cell] = flipped(grid.tiles[cell])
    if events is not None:
        _tell(grid, flip, cause, events)


def _tell(grid: Grid, flip: Flip, cause: Phrase | None, events: EventLog) -> None:
    step: Json = {
        "source": grid.shown(flip.source),
        "cells": [grid.shown(cell) for cell in flip.cells],
        "chained": cause is not None,
    }
    ends = {"source": _spoken([card_of(grid.tiles[flip.source])])}
    if flip.anchor != NO_CELL:
        step["anchor"] = grid.shown(flip.anchor)
        ends["anchor"] = _spoken([card_of(grid.tiles[flip.anchor])])
    tiles = [grid.tiles[cell] for cell in flip.cells]
    died = [card_of(tile) for tile in tiles if not is_live(tile)]
    revived = [card_of(tile) for tile in tiles if is_live(tile)]
    if events.explains:
        step["outcome"] = {
            "died": [BY_SUIT.names[card] for card in died],
            "revived": [BY_SUIT.names[card] for card in revived],
        }
    phrase = cause or (_JOKER_FLIPS if flip.anchor == NO_CELL else _PAIR_FLIPS)
    events.tell(
        "cardsFlipped", lambda: phrase.about(outcome=_outcome(died, revived), **ends), **step
    )


def _outcome(died: list[Card], revived: list[Card]) -> Detail:
    dying = (_DIES if len(died) == 1 else _DIE).about(cards=_spoken(died))
    reviving = (_REVIVES if len(revived) == 1 else _REVIVE).about(cards=_spoken(revived))
    if died and revived:
        return _BOTH.about(died=dying, revived=reviving)
    return dying if died else reviving


def _spoken(cards: list[Card]) -> Detail:
    return Series([Cards(BY_SUIT, only(card)) for card in cards])
