"""The option by which a table adds rows of its own to the table of effects."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.errors import InvalidArgument
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.options import Option, Settings, Switch
from cardrules.core.text import OwnWords, Text, plain, quoted
from cardrules.core.voices import checked_name
from cardrules.games.daifugo.house.back import JACKS, Back
from cardrules.games.daifugo.house.bomb import QUEENS, Bomb
from cardrules.games.daifugo.house.cuts import EIGHTS, Cut
from cardrules.games.daifugo.house.effect_table import TABLE
from cardrules.games.daifugo.house.fouls import FOULING, RankFoul
from cardrules.games.daifugo.house.give_and_discard import SEVENS, TENS, Discard, Give
from cardrules.games.daifugo.house.reverse import NINES, Reverse
from cardrules.games.daifugo.house.revolution import THREE_NINES, Revolt
from cardrules.games.daifugo.house.skips import FIVES, Skip
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.cards import RANK_NAMES
from cardrules.games.daifugo.rules.effects import ANY_PLAY, ENTRIES, CardEffect, Entry
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import MOST_OF_A_RANK
from cardrules.games.daifugo.rules.ranks import NATURAL_RANKS

MOST_ENTRIES: Final = 16
LONGEST_NAME: Final = 20
_KEYS: Final = ("rank", "count", "effect", "name")

_ANY_PLAY_WITH: Final = Text("Any play with the rank {rank}: ", "{rank}を出すと、")
_A_SINGLE: Final = Text("A single {rank}: ", "{rank}を1枚で出すと、")
_A_SET: Final = Text("A set of {count} of the rank {rank}: ", "{rank}を{count}枚の組で出すと、")


class Effect:
    """What an entry can name. Its rows take precedence as the option `acts_as` does."""

    def __init__(self, row: type[CardEffect], acts_as: Switch, names: Text, meaning: Text) -> None:
        self.id: Final = row.effect
        self.row: Final = row
        self.acts_as: Final = acts_as
        self.names: Final = names
        self.meaning: Final = meaning
        self.needs: Final = [acts_as] if row is RankFoul else []


# States store an effect's place here, so a new one goes at the end.
_EFFECTS: Final = [
    Effect(
        Cut,
        EIGHTS,
        Text("cut", "切り"),
        Text("the trick clears, and the player leads.", "場が流れ、出した人から始める。"),
    ),
    Effect(
        Skip,
        FIVES,
        Text("skip", "飛び"),
        Text("one player is skipped for each card.", "その枚数だけ、次の人から順に飛ばす。"),
    ),
    Effect(
        Reverse,
        NINES,
        Text("reverse", "リバース"),
        Text(
            "the direction of play turns, for the rest of the deal.",
            "そのラウンドの間、手番が逆回りになる。",
        ),
    ),
    Effect(
        Back,
        JACKS,
        Text("back", "バック"),
        Text("strength is reversed until the trick clears.", "場が流れるまで強さが逆になる。"),
    ),
    Effect(
        Revolt,
        THREE_NINES,
        Text("revolution", "革命"),
        Text("there is a revolution.", "革命が起きる。"),
    ),
    Effect(
        Give,
        SEVENS,
        Text("give", "渡し"),
        Text(
            "the player gives the next player one card for each.",
            "その枚数だけ、次の人に手札を渡す。",
        ),
    ),
    Effect(
        Discard,
        TENS,
        Text("discard", "捨て"),
        Text(
            "the player discards one card for each, face up.",
            "その枚数だけ、手札を表向きに捨てる。",
        ),
    ),
    Effect(
        Bomb,
        QUEENS,
        Text("bomb", "ボンバー"),
        Text(
            "the player names one rank for each card, and everyone discards those ranks.",
            "その枚数だけ数字を宣言し、全員がその数字のカードを捨てる。",
        ),
    ),
    Effect(
        RankFoul,
        FOULING,
        Text("foul", "上がり禁止"),
        Text("going out with it is a foul.", "それが上がりなら反則になる。"),
    ),
]
_IDS: Final = tuple([effect.id for effect in _EFFECTS])


class Entries(Option):
    """Its value is a list of objects, each with all the keys."""

    def checked(self, value: object) -> list[Json]:
        if not isinstance(value, (list, tuple)):
            raise InvalidArgument(self.path, f"must be a list of entries, not {quoted(value)}")
        if len(value) > MOST_ENTRIES:
            raise InvalidArgument(
                self.path, f"has {len(value)} entries; the limit is {MOST_ENTRIES}"
            )
        return [
            _checked(JsonReader(entry, f"{self.path}[{at}]", _KEYS))
            for at, entry in enumerate(value)
        ]

    def write(self, out: Writer, value: object) -> None:
        entries: list[Any] = self.checked(value)
        out.byte(len(entries))
        for entry in entries:
            out.byte(RANK_NAMES.index(entry["rank"]))
            out.byte(entry["count"])
            out.byte(_IDS.index(entry["effect"]))
            out.text(entry["name"])

    def read(self, reader: Reader) -> object:
        return [
            {
                "rank": RANK_NAMES[reader.below(len(RANK_NAMES), "an entry's rank")],
                "count": reader.byte(),
                "effect": _IDS[reader.below(len(_IDS), "an effect (from a newer release?)")],
                "name": reader.text("an entry's name"),
            }
            for _ in range(reader.byte())
        ]

    def described(self) -> Json:
        effects = [
            {
                "id": effect.id,
                "names": _opening(effect.names),
                "meaning": _opening(effect.meaning),
                "actsAs": effect.acts_as.name,
                "needs": [option.name for option in effect.needs],
            }
            for effect in _EFFECTS
        ]
        return {
            "names": _opening(self.label),
            "meaning": _opening(self.meaning),
            "group": self.group.id,
            "effects": effects,
            "ranks": list(RANK_NAMES),
            "maxCount": MOST_OF_A_RANK,
            "maxNameLength": LONGEST_NAME,
            "maxEntries": MOST_ENTRIES,
        }


def _checked(entry: JsonReader) -> Json:
    return {
        "rank": _one_of(entry, "rank", RANK_NAMES),
        "count": entry.number("count", 0, MOST_OF_A_RANK),
        "effect": _one_of(entry, "effect", _IDS),
        "name": checked_name(entry.text("name"), f"{entry.path}.name", LONGEST_NAME),
    }


def _one_of(entry: JsonReader, key: str, choices: Sequence[str]) -> str:
    given = entry.value(key)
    typed = plain(given).strip().lower() if isinstance(given, str) else quoted(given)
    for choice in choices:
        if choice.lower() == typed:
            return choice
    found = "but is missing" if given is None or given == "" else f"not {quoted(given)}"
    raise entry.error(key, f"must be one of {', '.join(choices)}, {found}")


def _opening(text: Text) -> Json:
    return {"en": text.en[0].upper() + text.en[1:], "ja": text.ja}


_OPTION: Final = Entries(
    ENTRIES,
    "effects",
    [],
    Text("The table's own rules", "独自のルール"),
    Text(
        "Give any rank an effect, under a name of your own.",
        "好きな数字に効果を付けて、名前も付けられる。",
    ),
    group=groups.EFFECTS,
)
# It has no hooks: `own_rows` makes a rule of each entry.
OWN_RULES: Final = DaifugoRule(_OPTION)


def own_rows(settings: Settings) -> list[CardEffect]:
    """Raises `InvalidArgument` for an entry that does not go with the others or the options."""
    rows: list[CardEffect] = []
    for at, entry in enumerate(_OPTION.checked(settings.value(_OPTION))):
        path, effect = f"{_OPTION.path}[{at}]", _EFFECTS[_IDS.index(str(entry["effect"]))]
        row = _row(effect, entry)
        for needed in effect.needs:
            if not settings.switch(needed):
                raise InvalidArgument(path, f"needs the option {needed.name}")
        for other in [*rows, *[given for given in TABLE if given.is_on(settings)]]:
            if (other.effect, other.rank, other.count) == (row.effect, row.rank, row.count):
                what = (
                    f"entry {rows.index(other)}"
                    if other.is_entry
                    else f"the option {other.option.name}"
                )
                raise InvalidArgument(path, f"repeats {what}")
        rows.append(row)
    return rows


def _row(effect: Effect, entry: dict[str, Any]) -> CardEffect:
    rank: str = entry["rank"]
    count: int = entry["count"]
    usual = Text(f"{rank} {effect.names.en}", rank + effect.names.ja)
    when = _ANY_PLAY_WITH if count == ANY_PLAY else _A_SINGLE if count == 1 else _A_SET
    meaning = Text(
        when.en.format(rank=rank, count=count) + effect.meaning.en,
        when.ja.format(rank=rank, count=count) + effect.meaning.ja,
    )
    option = Entry(effect.id, OwnWords(entry["name"]) if entry["name"] else usual, meaning)
    row = effect.row(option, NATURAL_RANKS[RANK_NAMES.index(rank)], count)
    row.before.append(effect.acts_as.name)
    return row
