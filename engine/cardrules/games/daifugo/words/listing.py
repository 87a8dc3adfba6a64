"""What `ListGames` says of Daifugō, and how a newcomer learns it."""

from typing import Final

from cardrules.core.listing import Listing, Section, SpecialCard
from cardrules.core.text import Text
from cardrules.games.daifugo.house.presets import PRESETS
from cardrules.games.daifugo.rules import refusals
from cardrules.games.daifugo.rules.notation import MOVE_EXAMPLES
from cardrules.games.daifugo.rules.ranks import JOKER_RANK, card_names
from cardrules.games.daifugo.rules.terms import DEALS, JOKERS, MOST_PLAYERS

_HOW_TO_PLAY: Final = (
    Section(
        Text("The aim", "目的"),
        Text(
            "Get rid of your cards before the others do. A deal scores one point for each player "
            "who goes out after you, and the highest total wins the match.",
            "ほかの人より先に手札をなくします。ラウンドごとに、自分より後に上がった人数分の点が入り、"
            "合計点がいちばん高い人の勝ちです。",
        ),
    ),
    Section(
        Text("Strength", "カードの強さ"),
        Text(
            "From weakest to strongest: 3 4 5 6 7 8 9 10 J Q K A 2, then the joker. "
            "No suit is stronger than another.",
            "弱い順に 3 4 5 6 7 8 9 10 J Q K A 2、最強はジョーカーです。スートに強弱はありません。",
        ),
    ),
    Section(
        Text("Your turn", "手番ですること"),
        Text(
            "The leader plays one card, a set of one rank (7♠ 7♥), or a sequence of three or more "
            "in one suit (4♣ 5♣ 6♣).\n"
            "Each player in turn then beats it with a stronger play of the same kind and size, or "
            "passes. When all the others have passed, the trick clears, and whoever played last "
            "leads.",
            "親は、1枚、同じ数字の組（7♠ 7♥）、または同じスートで3枚以上の階段（4♣ 5♣ 6♣）を"
            "出します。\n"
            "次の人から順に、同じ種類・同じ枚数でもっと強いカードを出すか、パスします。"
            "ほかの全員がパスすると場が流れ、最後に出した人が親になります。",
        ),
    ),
    Section(
        Text("Titles and tax", "階級とカード交換"),
        Text(
            "First out is the daifugō (very rich), then the fugō (rich). Last is the daihinmin "
            "(very poor), after the hinmin (poor). Anyone between is a heimin.\n"
            "In the next deal the daihinmin gives their two strongest cards to the daifugō, and "
            "gets any two back. The hinmin and the fugō swap one card in the same way; with two or "
            "three players, only they do. Whoever came last then leads.",
            "上がった順に大富豪、富豪、平民、貧民、大貧民になります。\n"
            "次のラウンドでは、大貧民が最も強い2枚を大富豪に渡し、大富豪は好きな2枚を返します。"
            "貧民と富豪も同じように1枚を交換します（2人か3人のときはこの1枚だけ）。"
            "そのあと、最下位だった人から始めます。",
        ),
    ),
    Section(
        Text("House rules", "ローカルルール"),
        Text(
            "Every table adds rules of its own. Those in force come before all of the above.",
            "大富豪には多くのローカルルールがあります。上の説明と違うときは、"
            "有効になっているルールが優先されます。",
        ),
    ),
)
_JOKER: Final = SpecialCard(
    card_names(JOKER_RANK),
    Text("Joker", "ジョーカー"),
    Text(
        "The strongest card, even while strength is reversed.",
        "最も強いカード。強さが逆になっている間も最強。",
    ),
    JOKERS.name,
)

LISTING: Final = Listing(
    id="daifugo",
    names=Text("Daifugō", "大富豪"),
    description=Text(
        "A climbing game, also known as Daihinmin or President: beat the latest play or pass, "
        "and empty your hand first. The poor then pay tax to the rich.",
        "場より強いカードを出して、先に手札をなくすことを競うゲーム。大貧民とも呼ばれる。"
        "順位に応じて、次のラウンドの前にカードを交換する。",
    ),
    min_players=2,
    max_players=MOST_PLAYERS,
    options=(JOKERS, DEALS),
    presets=PRESETS,
    refusals=refusals.CODES,
    move_examples=MOVE_EXAMPLES,
    how_to_play=_HOW_TO_PLAY,
    special_cards=(_JOKER,),
    takes_carry_over=True,
)
