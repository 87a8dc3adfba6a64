"""Following the server's game in our engine, which knows what the server does not send.

That is who has passed, what has been played, who made the trick and who has gone out. The other
hands are guesses, so before a rival's play the guess is changed to hold those cards.
"""

import cardrules
from cardrules_arena.bots import CannotPlay
from cardrules_arena.turn import Json
from cardrules_arena.uecda.wire import Grid, card_of

# The server never says how many games are left, so the bot plays as if many were.
_DEALS = 1000


def before_gift(opening: Grid, me: int) -> cardrules.Game:
    """The opening grid has the hand with its tribute, but the sizes of hands from before that."""
    sizes, order = opening.hand_sizes.copy(), opening.previous_order
    # The daifugō gives first, so the fugō finds that exchange complete.
    for place, count in ((0, 2), (1, 1)):
        if me in order[: place + 1]:
            sizes[order[place]] += count
            sizes[order[-1 - place]] -= count
    return _set_up(_position(opening, me, sizes) | {"phase": "PHASE_TAX", "turn": me})


def before_first_turn(grid: Grid, me: int) -> cardrules.Game:
    return _set_up(_position(grid, me, grid.hand_sizes) | {"turn": grid.turn})


def after_turn(game: cardrules.Game, me: int, played: list[str]) -> cardrules.Game:
    """No cards are a pass."""
    [actor], move = game.players_to_act, " ".join(["play", *played]) if played else "pass"
    if actor != me and (played or game.validate(move) is not None):
        view = game.view(me)
        hidden = view["hands"][actor]["hidden"] - len(played)
        view["hands"][actor] = {"cards": [card_of(word) for word in played], "hidden": hidden}
        # Where all have passed on a lead, our rules make someone lead and the server does not.
        game = _set_up(view | {"mustLead": False})
    try:
        return game.apply(move)
    except cardrules.IllegalMove as error:
        raise _other_rules(f"it let player {actor} {move}. {error.violation.message}") from None


def require_agreement(game: cardrules.Game, grid: Grid, me: int) -> None:
    view = game.view(me)
    for what, ours, theirs in (
        ("the player to act", view["turn"], grid.turn),
        ("the hand", sorted(view["hands"][me]["cards"]), sorted(grid.hand)),
        ("whether the trick has cleared", "trick" not in view, grid.is_a_lead),
        ("whether there is a revolution", view["revolution"], grid.revolution),
    ):
        if ours != theirs:
            raise _other_rules(f"{what} is {theirs} there, and {ours} here.")


def _position(grid: Grid, me: int, sizes: list[int]) -> Json:
    hands: list[Json] = [{"hidden": size} for size in sizes]
    hands[me] = {"cards": grid.hand}
    return {"hands": hands, "seating": grid.seating, "previousOrder": grid.previous_order}


def _set_up(position: Json) -> cardrules.Game:
    try:
        return cardrules.new_game(
            "daifugo", preset="uecda", deals=_DEALS, position=position, seed=0
        )
    except cardrules.InvalidArgument as error:
        raise _other_rules(str(error)) from None


def _other_rules(cause: str) -> CannotPlay:
    return CannotPlay(f"The server does not play by the convention's rules: {cause}")
