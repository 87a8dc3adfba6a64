"""The scenes of one moment in one voice. What several readers see is worked out once."""

from collections.abc import Sequence
from typing import Final, cast

from cardrules.authoring.badge import Badge
from cardrules.authoring.fields import Field, Lies
from cardrules.authoring.glossary import usual_name
from cardrules.authoring.scenery import Refused
from cardrules.authoring.spots import EVERYONE, Spot, hand_id
from cardrules.core.cards import Card
from cardrules.core.json_reader import Json
from cardrules.core.labelled_move import LabelledMove
from cardrules.core.piles import Sight
from cardrules.core.players import NOBODY, includes
from cardrules.core.protocol import Move, State
from cardrules.core.speech import Detail, Phrase, Voice, Who
from cardrules.core.text import Text
from cardrules.referee.moment import Moment
from cardrules.referee.scene.captions import Captions
from cardrules.referee.scene.faces import faces_of
from cardrules.referee.scene.film import OUT, Film
from cardrules.referee.scene.motions import DEALER, Motions
from cardrules.referee.scene.rows import BADGE, HAND_CARD, PILE, Row, Scene

_LAYOUTS: Final = {Lies.HAND: "hand", Lies.STACK: "stack", Lies.ROW: "row"}
_DEALER_LABEL: Final = Text("The dealer", "ディーラー")
_OUT_LABEL: Final = Text("Out of play", "使わないカード")
_RESIGNED: Final = Phrase("Resigned", "投了")


class _Pile:
    """A spot as most readers see it."""

    def __init__(self, spot: Spot, layout: str, names: list[str]) -> None:
        self.spot: Final = spot
        self._layout: Final = layout
        self._names: Final = names
        self.usual: Final = self.row(spot.seen_by == EVERYONE, [])

    def row(self, is_seen: bool, received: list[str]) -> Row:
        spot, cell = self.spot, self.spot.cell
        cards = [self._names[card] for card in spot.cards] if is_seen else []
        values = (
            spot.id,
            spot.label,
            tuple(cards),
            len(spot.cards) - len(cards),
            None if spot.owner == NOBODY else spot.owner,
            self._layout,
            None if cell is None else cell[0],
            None if cell is None else cell[1],
            spot.group,
            spot.group_label,
            tuple(spot.played_by) if is_seen and spot.played_by else (),
            tuple(received),
            True if spot.face_down else None,
            spot.note,
        )
        return Row(PILE, values)


class Stage:
    def __init__(self, moment: Moment, voice: Voice) -> None:
        self.moment: Final = moment
        self._voice: Final = voice
        self._definition: Final = moment.match.definition
        self._scenery: Final = self._definition.scenery()
        self._layout: Final = self._scenery.layout(moment.state)
        self._board: Final[object] = self._scenery.board(moment.state)
        # By player. A caller that has listed a player's legal moves may leave them here.
        self.moves_listed: Final[dict[int, Sequence[Move]]] = {}
        # These are made for the first scene, as a list of moves needs none of them.
        self._piles: Final[list[_Pile]] = []
        self._badges: list[Row] = []
        self._motions: Motions | None = None
        self._deal_result: Json | None = None

    def captions(self, player: object, moves: Sequence[Move]) -> Captions:
        """For some legal moves of a player to act."""
        return Captions(self._scenery, self.moment.require_turn(player), moves, self._voice)

    def labelled(self, player: object, moves: Sequence[Move]) -> list[LabelledMove]:
        labelled: list[LabelledMove] = []
        if moves:
            captions = self.captions(player, moves)
            for move in moves:
                caption = captions.of(move)
                labelled.append(LabelledMove(move, caption.label, caption.cards, caption.pile))
        return labelled

    def scene(self, player: object = None, reveal_all: bool = False) -> Scene:
        moment = self.moment
        sight = moment.sight(player, reveal_all)
        if not self._piles:
            self._set()
        piles = self._piles_seen(sight)
        motions = [] if self._motions is None else self._motions.seen_by(sight)
        own_badges = self._scenery.badges_for(moment.state, sight, self._voice)
        lists = {
            "piles": piles,
            "motions": motions,
            "hand": self._hand(sight.player),
            "badges": self._badges + [self._badge(badge) for badge in own_badges],
            "faces": self._faces(piles + motions),
        }
        return Scene(lists, self._deal_result)

    def _set(self) -> None:
        moment, state, scenery = self.moment, self.moment.state, self._scenery
        before = moment.before
        film = Film(self._definition.deck, self._layout, scenery.board(before or state))
        if before is not None:
            moment.tell_again(film)
            if moment.latest_move is None:
                # A resignation may move cards by itself.
                film.settle(self._board)
            self._motions = Motions(film.frames)
            self._deal_result = self._result_since(before)
        for at, spots in enumerate(film.frames[-1].by_field):
            for spot in spots:
                self._lay(spot, self._layout.piled[at])
        if not moment.finished:
            for spot in scenery.free_spots(state):
                self._lay(spot, None)
        self._lay_the_rest(film.frames[-1].spots.get(OUT))
        badges: list[Badge] = []
        for player, points in enumerate(state.scores()):
            badges.append(Badge("score", scenery.score(state, player, points), None, player))
            if includes(moment.resigned, player):
                badges.append(Badge("resigned", _RESIGNED.about(), None, player))
        self._badges = [self._badge(badge) for badge in badges + scenery.badges(state)]

    def _lay(self, spot: Spot, field: Field | None) -> None:
        self._scenery.dress(self.moment.state, spot, self._voice)
        if not spot.label and field is not None:
            spot.label = _usual_label(spot, field, self._voice)
        if spot.cell is not None:
            layout = "cell"
        elif field is not None and field.lies is not None:
            layout = _LAYOUTS[field.lies]
        else:
            seen_by = spot.seen_by
            layout = "row" if seen_by == EVERYONE else "stack" if seen_by == NOBODY else "hand"
        self._piles.append(_Pile(spot, layout, self._definition.deck.names))

    def _lay_the_rest(self, out: Spot | None) -> None:
        names, language = self._definition.deck.names, self._voice.language
        if out is not None:
            out.label = _OUT_LABEL.in_language(language)
            self._piles.append(_Pile(out, "stack", names))
        dealer = Spot(DEALER, [], NOBODY)
        dealer.label = _DEALER_LABEL.in_language(language)
        self._piles.append(_Pile(dealer, "dealer", names))

    def _piles_seen(self, sight: Sight) -> list[Row]:
        rows: list[Row] = []
        hand = hand_id(sight.player)
        for pile in self._piles:
            spot = pile.spot
            if spot.id == hand:
                rows.append(pile.row(True, self._layout.received(self._board, sight)))
            elif spot.seen_by != EVERYONE and sight.sees(spot.seen_by):
                rows.append(pile.row(True, []))
            else:
                rows.append(pile.usual)
        return rows

    def _hand(self, player: int) -> list[Row]:
        state = None if player == NOBODY else self.moment.asking(player)
        if state is None:
            return []
        deck, id = self._definition.deck, hand_id(player)
        moves = self.moves_listed.get(player) or self.moment.legal_moves(player)
        used = set(deck.members(self._scenery.cards_used(state, moves)))
        held = next(pile.spot.cards for pile in self._piles if pile.spot.id == id)
        refused = {} if used.issuperset(held) else self._refusals(state)
        rows: list[Row] = []
        for card in held:
            reason = ""
            if card not in used:
                why = refused.get(card) or self._scenery.why_not(state, card)
                reason = why.opening(self._voice)
            rows.append(Row(HAND_CARD, (deck.names[card], card in used, reason)))
        return rows

    def _refusals(self, state: State) -> dict[Card, Detail]:
        """For each card, the refusal of the first move that would use it."""
        reasons: dict[Card, Detail] = {}
        for move, refusal in self._definition.refused_moves(state):
            for card in self._definition.deck.members(move.card_set()):
                if card not in reasons:
                    reasons[card] = Refused(refusal)
        return reasons

    def _badge(self, badge: Badge) -> Row:
        voice = self._voice
        text = "" if badge.text is None else badge.text.opening(voice)
        player = None if badge.player == NOBODY else badge.player
        return Row(BADGE, (badge.id, badge.label.opening(voice), text, player, badge.pile))

    def _faces(self, rows: list[Row]) -> list[Row]:
        """Piles and motions both have their cards in the third place."""
        faces = faces_of(self.moment.match.variant, self._voice.language)
        found: dict[str, Row] = {}
        if faces:
            for row in rows:
                for name in cast("tuple[str, ...]", row.values[2]):
                    if name in faces:
                        found[name] = faces[name]
        return list(found.values())

    def _result_since(self, before: State) -> Json | None:
        """A resignation that ends the game breaks its deal off, with no result."""
        after = self.moment.state
        if after.deal_number() == before.deal_number() and after.to_act() != NOBODY:
            return None
        told: Json = {}
        for event in self.moment.events(self._voice):
            told = cast("Json", event.get("dealEnded", told))
        points, reasons = self._scenery.deal_result(before, after, told)
        return {
            "points": list(points),
            "reasons": [reason.opening(self._voice) for reason in reasons],
            "deal": before.earlier_deals() + before.deal_number() + 1,
        }


def _usual_label(spot: Spot, field: Field, voice: Voice) -> str:
    if field.key == "hands":
        return Who(spot.owner).opening(voice) + voice.choose("'s hand", "の手札")
    name = (field.label or usual_name(field.key)).in_language(voice.language)
    if spot.owner != NOBODY:
        whose = Who(spot.owner).spoken(voice)
        return voice.choose(f"{name} ({whose})", f"{name}（{whose}）")
    return name if spot.number is None else f"{name} {spot.number + 1}"
