"""The rule page, read word for word on names and coordinates. It shares nothing with the engine.

A table is `{(x, y): [card, live]}`.
"""

import copy

EIGHT = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
COLOUR = {"S": "black", "C": "black", "H": "red", "D": "red"}


def is_letter(card):
    return card != "JK" and card[0] in "AKQJ"


def is_anchor(card, other, live, twins):
    twin = other[0] == card[0] and COLOUR.get(other[-1]) == COLOUR[card[-1]]
    return live and is_letter(other) and (other[-1] == card[-1] or (twins and twin))


def pairs(table, at, twins):
    """(the card's cell, its anchor's cell, the cells between) for each direction that flips."""
    found = []
    for dx, dy in EIGHT:
        between, cell = [], (at[0] + dx, at[1] + dy)
        while cell in table and not is_anchor(table[at][0], *table[cell], twins):
            between.append(cell)
            cell = (cell[0] + dx, cell[1] + dy)
        if cell in table and between:
            found.append((at, cell, between))
    return found


def place(before, card, at, chain, twins):
    """The table after the move, its steps in order, and how many chain pairs lapsed."""
    table = copy.deepcopy(before) | {at: [card, True]}
    steps, killed = [], set()

    def flip(source, anchor, cells, chained):
        for cell in cells:
            if chained and table[cell][1]:
                killed.add(cell)
            table[cell][1] = not table[cell][1]
        steps.append((source, anchor, cells, chained))

    flip_range = {at}
    if card == "JK":
        around = [(at[0] + dx, at[1] + dy) for dx, dy in EIGHT]
        flip_range.update(around)
        if any(cell in table for cell in around):
            flip(at, None, [cell for cell in around if cell in table], False)
    elif is_letter(card):
        for source, anchor, between in pairs(table, at, twins):
            flip_range.update([anchor, *between])
            flip(source, anchor, between, False)
    if not chain:
        return table, steps, 0

    revived = [c for c, (name, live) in before.items() if is_letter(name) and table[c][1] > live]
    revived.sort(key=lambda c: ("AKQJ".index(table[c][0][0]), "SHDC".index(table[c][0][1])))
    fixed = [pair for c in revived for pair in pairs(table, c, twins) if pair[1] not in flip_range]
    lapsed = 0
    for source, anchor, between in fixed:
        if source in killed or anchor in killed:
            lapsed += 1
        else:
            flip(source, anchor, between, True)
    return table, steps, lapsed


def refusal(table, at, size):
    if at in table:
        return "CELL_OCCUPIED"
    touches = any((at[0] + dx, at[1] + dy) in table for dx, dy in EIGHT)
    if not (touches if table else at == (0, 0)):
        return "CELL_NOT_ADJACENT"
    if any(abs(at[0] - x) >= size or abs(at[1] - y) >= size for x, y in table):
        return "OUTSIDE_TABLE"
    return None
