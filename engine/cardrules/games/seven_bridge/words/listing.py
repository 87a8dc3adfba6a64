"""What the game listing says of Seven Bridge."""

from typing import Final

from cardrules.core.cards import BY_SUIT
from cardrules.core.listing import Listing, Section, SpecialCard
from cardrules.core.text import Text
from cardrules.games.seven_bridge.house.book import HOUSE_VERBS, PRESETS
from cardrules.games.seven_bridge.rules import refusals
from cardrules.games.seven_bridge.rules.moves import EXAMPLES
from cardrules.games.seven_bridge.rules.ranks import SEVENS
from cardrules.games.seven_bridge.rules.terms import DEALS, RESHUFFLES

_HOW_TO_PLAY: Final = (
    Section(
        Text("The aim", "目的"),
        Text(
            "Be the first to get rid of your seven cards, by putting them on the table in melds. "
            "The others are then charged for what they still hold, and the highest score wins.",
            "7枚の手札をメルドにして場に出し、だれよりも早くなくします。ほかの人は残った手札が"
            "失点になり、得点のいちばん高い人の勝ちです。",
        ),
    ),
    Section(
        Text("Your turn", "手番の流れ"),
        Text(
            "Draw a card. Then meld and lay off as much as you like, or not at all. End your turn "
            "by discarding one card.",
            "山札から1枚引きます。次に、出したければメルドや付け札を何回でもできます。"
            "最後に1枚捨てて手番を終えます。",
        ),
    ),
    Section(
        Text("Melds", "メルドと付け札"),
        Text(
            "A meld is a set of three or four of a rank (9♠ 9♥ 9♣), a run of three or more in one "
            "suit (3♥ 4♥ 5♥), or a 7 by itself. The ace goes below the 2 or above the K. Once you "
            "have a meld on the table, you may lay off: add one card to anyone's meld.",
            "メルドは、同じ数字3枚か4枚の組（9♠ 9♥ 9♣）、同じスートの3枚以上の連番（3♥ 4♥ 5♥）、"
            "または単独の7です。Aは2の下にもKの上にも置けます。自分のメルドを出した後は、"
            "だれのメルドにも1枚ずつカードを付け足せます。これを付け札といいます。",
        ),
    ),
    Section(
        Text("Pon and chi", "ポンとチー"),
        Text(
            "You can take the card just discarded instead of drawing, if you meld it at once with "
            "two cards of your own. Pon makes a set: anyone may call it, and play jumps to them. "
            "Chi makes a run: only the next player may call it, and a pon comes first.",
            "直前の捨て札が手札2枚と合わせてメルドになるなら、山札から引く代わりに取って場に"
            "出せます。同じ数字の組を作るポンはだれでもでき、手番がその人に移ります。"
            "連番を作るチーは次の手番の人だけができ、ポンが優先されます。",
        ),
    ),
    Section(
        Text("Charges", "失点"),
        Text(
            "When a player has no cards left, or the stock has run out for good, each card in a "
            "hand costs its holder points: a 7 costs 20, an A, K, Q or J costs 10, and any other "
            "card its number.",
            "だれかの手札がなくなるか、山札が尽きて作り直せなくなると、残った手札が失点に"
            "なります。7は20点、A・K・Q・Jは10点、ほかは数字どおりです。",
        ),
    ),
)
_SEVEN: Final = SpecialCard(
    BY_SUIT.names_of(SEVENS),
    Text("Seven", "7"),
    Text(
        "A meld by itself. It then takes the 6 or 8 of its suit, or another 7. Under the usual "
        "charges it is the dearest card to be left with, at 20.",
        "1枚だけでメルドになります。同じスートの6か8、または別の7を付けられます。"
        "通常の失点では、手札に残ると最も高い20点です。",
    ),
)

LISTING: Final = Listing(
    id="seven_bridge",
    names=Text("Seven Bridge", "セブンブリッジ"),
    description=Text(
        "A rummy game with mahjong's claims of a discard. Empty your hand by melding sets, runs "
        "and lone 7s; the others are charged for the cards that they hold.",
        "ポンとチーがあるラミー系のゲーム。同じ数字の組、同じスートの連番、7を場に出して"
        "手札をなくす。ほかの人は残った手札が失点になる。",
    ),
    min_players=2,
    max_players=6,
    options=(DEALS, RESHUFFLES),
    presets=PRESETS,
    refusals=(
        refusals.MUST_TAKE_FIRST,
        refusals.ALREADY_TAKEN,
        refusals.NOT_A_MELD,
        refusals.NEEDS_OWN_MELD,
        refusals.DOES_NOT_FIT,
        refusals.NO_SUCH_MELD,
        refusals.CHI_NOT_NEXT,
        refusals.NOTHING_TO_CLAIM,
        refusals.MUST_ANSWER_CLAIM,
    ),
    move_examples=", ".join([EXAMPLES, *[verb.word for verb in HOUSE_VERBS]]),
    how_to_play=_HOW_TO_PLAY,
    special_cards=(_SEVEN,),
    takes_carry_over=True,
)
