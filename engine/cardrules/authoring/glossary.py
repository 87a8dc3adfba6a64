"""What a screen calls a field or a verb that has no label of its own."""

from typing import Final

from cardrules.core.text import Text

_USUAL: Final = {
    "stock": Text("Stock", "山札"),
    "deck": Text("Deck", "山札"),
    "discards": Text("Discards", "捨て札"),
    "pile": Text("Pile", "場札"),
    "trick": Text("Trick", "場"),
    "played": Text("Played", "出されたカード"),
    "taken": Text("Taken", "取ったカード"),
    "passed": Text("Passed", "渡すカード"),
    "setAside": Text("Set aside", "除いたカード"),
    "pairs": Text("Pairs", "ペア"),
    "melds": Text("Melds", "メルド"),
    "turn": Text("Turn", "手番"),
    "leader": Text("Leader", "リード"),
    "dealer": Text("Dealer", "親"),
    "trump": Text("Trump", "切り札"),
    "pointsTaken": Text("Points taken", "取った点"),
    "play": Text("Play", "出す"),
    "pass": Text("Pass", "パス"),
    "draw": Text("Draw", "引く"),
    "discard": Text("Discard", "捨てる"),
    "give": Text("Give", "渡す"),
    "take": Text("Take", "取る"),
    "bid": Text("Bid", "ビッド"),
    "doubt": Text("Doubt", "ダウト"),
}


def usual_name(key: str) -> Text:
    """A word of most card games, or else the key spelt out: `tricksWon` is `Tricks won`."""
    usual = _USUAL.get(key)
    if usual is not None:
        return usual
    spaced = "".join([" " + letter if letter.isupper() else letter for letter in key])
    words = spaced.replace("_", " ").strip().capitalize() if not key.isupper() else key
    return Text(words, words)
