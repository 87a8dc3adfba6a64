"""The house rules as options. States store each option's place, so new ones go at the end."""

from typing import Final

from cardrules.core.options import NaturalCard, Number, Numbers, Option, Switch
from cardrules.core.text import Text
from cardrules.games.daifugo.cards import DECK, LONGEST_SEQUENCE

MOST_DEALS: Final = 1000
# A thousand deals of this still fit an int32.
MOST_POINTS: Final = 1_000_000

PASS_LOCKS_OUT: Final = Switch(
    "pass_locks_out",
    Text("Pass locks out", "パス後の復帰なし"),
    Text(
        "A player who passes is out until the trick clears.",
        "一度パスすると、場が流れるまでカードを出せない。",
    ),
)
EVERYONE_MUST_PASS: Final = Switch(
    "everyone_must_pass",
    Text("Everyone must pass", "全員パスで流れる"),
    Text(
        "The last player to play gets a turn too, and may beat their own play.",
        "最後に出した人にも手番が回り、自分のカードの上に続けて出せる。",
    ),
    needs=("pass_locks_out",),
)
MAY_PASS_ON_LEAD: Final = Switch(
    "may_pass_on_lead",
    Text("May pass on the lead", "親のパス"),
    Text(
        "The leader may pass. When all have passed on a lead, the first of them must play.",
        "場にカードがなくてもパスできる。全員がパスしたら、最初の人が必ず出す。",
    ),
)
SEQUENCES_MAY_NOT_OVERLAP: Final = Switch(
    "sequences_may_not_overlap",
    Text("Sequences may not overlap", "階段の重なり禁止"),
    Text(
        "Every card must be stronger than every card to beat: 5-6-7 needs 8-9-10.",
        "階段は全カードが場より強くなければならない。5-6-7には8-9-10から出せる。",
    ),
)
JOKERS_EXTEND_SEQUENCES: Final = Switch(
    "jokers_extend_sequences",
    Text("Jokers extend sequences", "ジョーカーで階段を延長"),
    Text(
        "In a sequence a joker may stand one step above the 2 or below the 3.",
        "階段で、ジョーカーを2の1つ上や3の1つ下として使える。",
    ),
    needs=("wild_jokers",),
)
SUIT_LOCK: Final = Switch(
    "suit_lock",
    Text("Suit lock", "縛り"),
    Text(
        "Two plays running with the same suits lock the trick to those suits.",
        "同じスートが2回続くと、場が流れるまでそのスートしか出せない。",
    ),
)
JOKERS_START_LOCKS: Final = Switch(
    "jokers_start_locks",
    Text("Jokers start locks", "ジョーカーを含む縛り"),
    Text(
        "A joker in a set names a suit, and a named suit counts in locks.",
        "組の中のジョーカーもスートを指定し、そのスートで縛りを判定する。",
    ),
    needs=("wild_jokers", "suit_lock"),
)
RANK_LOCK: Final = Switch(
    "rank_lock",
    Text("Rank lock", "数縛り"),
    Text(
        "Two plays running one rank apart lock the trick to steps of one.",
        "連続した数字が続くと、場が流れるまで次の数字しか出せない。縛りと重なると激縛り。",
    ),
    excludes=("sequences_may_not_overlap",),
)
SPADE_THREE: Final = Switch(
    "spade_three",
    Text("Three of spades", "スペ3返し"),
    Text(
        "3♠ beats a lone joker, under any lock, and clears the trick.",
        "1枚のジョーカーには縛りに関係なく3♠を出せて、場が流れる。",
    ),
)
SANDSTORM: Final = Switch(
    "sandstorm",
    Text("Sandstorm", "砂嵐"),
    Text(
        "Three natural 3s beat any play, under any lock, and clear the trick.",
        "ジョーカーを含まない3の3枚組は、どんな場にも出せて、場が流れる。",
    ),
)
SEQUENCE_REVOLUTION: Final = Number(
    "sequence_revolution",
    Text("Sequence revolution", "階段革命"),
    Text(
        "A sequence of at least this length is a revolution; 0 is off.",
        "この枚数以上の階段で革命が起きる。0は無効。",
    ),
    default=0,
    low=0,
    high=LONGEST_SEQUENCE,
)
EFFECTS_IN_SEQUENCES: Final = Switch(
    "effects_in_sequences",
    Text("Effects in sequences", "階段でも効果あり"),
    Text(
        "The cards of a sequence have their effects too, as an 8 that cuts.",
        "階段に含まれるカードでも、8切りなどの効果が起きる。",
    ),
)
SEVEN_PASS: Final = Switch(
    "seven_pass",
    Text("Seven pass", "7渡し"),
    Text("Give the next player one card for each 7.", "出した7の枚数だけ、次の人に手札を渡す。"),
)
TEN_DISCARD: Final = Switch(
    "ten_discard",
    Text("Ten discard", "10捨て"),
    Text("Discard one card for each 10, face up.", "出した10の枚数だけ、手札を表向きに捨てる。"),
)
TWELVE_BOMBER: Final = Switch(
    "twelve_bomber",
    Text("Twelve bomber", "12ボンバー"),
    Text(
        "Name one rank for each queen; everyone discards those ranks.",
        "出したQの枚数だけ数字を宣言し、全員がその数字のカードを捨てる。",
    ),
)
NINE_REVERSE: Final = Switch(
    "nine_reverse",
    Text("Nine reverse", "9リバース"),
    Text(
        "A play with a 9 turns the direction of play, for the rest of the deal.",
        "9を出すと、そのゲームの間、手番が逆回りになる。",
    ),
)
JACK_BACK: Final = Switch(
    "jack_back",
    Text("Jack back", "11バック"),
    Text(
        "A play with a jack reverses strength until the trick clears.",
        "Jを出すと、場が流れるまで強さが逆になる。",
    ),
)
FIVE_SKIP: Final = Switch(
    "five_skip",
    Text("Five skip", "5飛び"),
    Text("One player is skipped for each 5.", "出した5の枚数だけ、次の人から順に飛ばす。"),
)
EIGHT_CUT: Final = Switch(
    "eight_cut",
    Text("Eight cut", "8切り"),
    Text(
        "A play with an 8 clears the trick, and its player leads.",
        "8を出すと場が流れ、出した人から始める。",
    ),
)
AMBULANCE: Final = Switch(
    "ambulance",
    Text("Ambulance", "救急車"),
    Text("A pair of 9s clears the trick.", "9のペアを出すと場が流れる。"),
)
ROKUROKUBI: Final = Switch(
    "rokurokubi",
    Text("Rokurokubi", "ろくろ首"),
    Text("A pair of 6s clears the trick.", "6のペアを出すと場が流れる。"),
)
FOUL_FINISH: Final = Switch(
    "foul_finish",
    Text("Foul finish", "反則上がり"),
    Text(
        "Going out with a joker, the strongest rank, an 8 that cuts, "
        "or a lone 3♠ under spade_three takes the lowest place left.",
        "ジョーカー、2（革命中は3）、8切り、スペ3返しありの3♠1枚で上がると、最下位になる。",
    ),
)
GEKOKUJO: Final = Switch(
    "gekokujo",
    Text("Gekokujō", "下剋上"),
    Text(
        "If last deal's loser goes out first, the deal ends with last deal's order reversed.",
        "前回の最下位が最初に上がると、そのゲームは終わり、前回の順位が逆転する。",
    ),
)
BLIND_CARDS: Final = Number(
    "blind_cards",
    Text("Blind cards", "ブラインドカード"),
    Text(
        "This many cards, never jokers, are set aside unseen.",
        "ジョーカー以外のカードをこの枚数だけ、配らずに伏せておく。",
    ),
    default=0,
    low=0,
    high=6,
)
LEAD_CARD: Final = NaturalCard(
    "lead_card",
    Text("Lead card", "最初の親を決めるカード"),
    Text(
        "The card whose holder leads the first deal.",
        "最初のゲームは、このカードを持つ人から始める。",
    ),
    default="3C",
    deck=DECK,
)
LEAD_CARD_EVERY_DEAL: Final = Switch(
    "lead_card_every_deal",
    Text("Lead card in every deal", "毎回カードで親を決める"),
    Text(
        "The holder of the lead card, after the tax, leads every deal.",
        "毎ゲーム、交換後に親を決めるカードを持つ人から始める。",
    ),
)
AUTOMATIC_TRIBUTE: Final = Switch(
    "automatic_tribute",
    Text("Automatic tribute", "自動献上"),
    Text(
        "The poor give at the deal, without a move; ties go ♠ ♥ ♦ ♣.",
        "貧民と大貧民の献上を、配った時点で自動で行う。同じ強さなら♠♥♦♣の順に渡す。",
    ),
)
RESEAT_EVERY: Final = Number(
    "reseat_every",
    Text("Reseat every", "席替え"),
    Text(
        "Seats are drawn at random every so many deals; 0 seats by place after each deal.",
        "このゲーム数ごとに、くじで席替えをする。0は毎回順位の順に座る。",
    ),
    default=0,
    low=0,
    high=MOST_DEALS,
)
POINTS: Final = Numbers(
    "points",
    Text("Points", "得点"),
    Text(
        "Points by place, one number for each player; empty keeps the preset's.",
        "順位ごとの得点を人数分並べる。空ならプリセットのまま。",
    ),
    low=-MOST_POINTS,
    high=MOST_POINTS,
)

OPTIONS: Final[tuple[Option, ...]] = (
    PASS_LOCKS_OUT,
    EVERYONE_MUST_PASS,
    MAY_PASS_ON_LEAD,
    SEQUENCES_MAY_NOT_OVERLAP,
    JOKERS_EXTEND_SEQUENCES,
    SUIT_LOCK,
    JOKERS_START_LOCKS,
    RANK_LOCK,
    SPADE_THREE,
    SANDSTORM,
    SEQUENCE_REVOLUTION,
    EFFECTS_IN_SEQUENCES,
    SEVEN_PASS,
    TEN_DISCARD,
    TWELVE_BOMBER,
    NINE_REVERSE,
    JACK_BACK,
    FIVE_SKIP,
    EIGHT_CUT,
    AMBULANCE,
    ROKUROKUBI,
    FOUL_FINISH,
    GEKOKUJO,
    BLIND_CARDS,
    LEAD_CARD,
    LEAD_CARD_EVERY_DEAL,
    AUTOMATIC_TRIBUTE,
    RESEAT_EVERY,
    POINTS,
)
