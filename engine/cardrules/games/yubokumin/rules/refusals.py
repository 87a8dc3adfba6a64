"""Yūbokumin's refusals."""

from typing import Final

from cardrules.core.violation import RefusalCode

CELL_OCCUPIED: Final = RefusalCode(
    "CELL_OCCUPIED", "The cell has a card already.", "そのマスにはすでに札がある。"
)
CELL_NOT_ADJACENT: Final = RefusalCode(
    "CELL_NOT_ADJACENT",
    "The cell touches no card, or the first card is not on 0,0.",
    "そのマスがどの札にも接していない、または最初の札が 0,0 にない。",
)
OUTSIDE_TABLE: Final = RefusalCode(
    "OUTSIDE_TABLE",
    "The cards would no longer fit in a square of table_size cells a side.",
    "札が一辺 table_size マスの正方形に収まらなくなる。",
)
CODES: Final = (CELL_OCCUPIED, CELL_NOT_ADJACENT, OUTSIDE_TABLE)

TAKEN: Final = CELL_OCCUPIED.sentence(
    "{card} lies on {x},{y} already: choose an empty cell.",
    "{x},{y} にはすでに{card}があります。空いているマスを選んでください。",
).plainly(
    "{card} lies there already: choose an empty cell.",
    "そのマスにはすでに{card}があります。空いているマスを選んでください。",
)
TOUCHES_NOTHING: Final = CELL_NOT_ADJACENT.sentence(
    "{x},{y} touches no card: choose a cell next to one, by a side or a corner.",
    "{x},{y} はどの札にも接していません。札の縦・横・斜めに隣り合うマスを選んでください。",
).plainly(
    "That cell touches no card: choose a cell next to one, by a side or a corner.",
    "そのマスはどの札にも接していません。札の縦・横・斜めに隣り合うマスを選んでください。",
)
FIRST_CARD: Final = CELL_NOT_ADJACENT.sentence(
    "The first card goes on 0,0, not on {x},{y}.",
    "最初の札は {x},{y} ではなく 0,0 に置いてください。",
).plainly("The first card goes in the middle.", "最初の札は中央に置いてください。")
TOO_WIDE: Final = OUTSIDE_TABLE.sentence(
    "A card on {x},{y} would make the table more than {size} cells wide: "
    "keep x from {first} to {last}.",
    "{x},{y} に置くと場の横幅が{size}マスを超えます。x は {first} から {last} までにしてください。",
).plainly(
    "A card there would make the table more than {size} cells wide.",
    "そこに置くと、場の横幅が{size}マスを超えてしまいます。",
)
TOO_TALL: Final = OUTSIDE_TABLE.sentence(
    "A card on {x},{y} would make the table more than {size} cells tall: "
    "keep y from {first} to {last}.",
    "{x},{y} に置くと場の縦幅が{size}マスを超えます。y は {first} から {last} までにしてください。",
).plainly(
    "A card there would make the table more than {size} cells tall.",
    "そこに置くと、場の縦幅が{size}マスを超えてしまいます。",
)
