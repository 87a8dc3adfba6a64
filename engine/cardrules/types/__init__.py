"""The dicts of the Python API. Generated from proto/ by `python3 run.py generate`. Do not edit."""

# ruff: noqa
# fmt: off
from typing import Any, Literal, NotRequired, TypedDict


class BattleLineViewFacts(TypedDict):
    """What a screen needs."""
    prompt: str
    """What the reader can do now, or whom the game is waiting for."""
    result: str
    """Who won and why. Empty until the game is over."""
    standings: list["Standing"]
    """The players or teams by total, best first."""
    battleLine: "BattleLineFacts"


class SevenBridgeViewFacts(TypedDict):
    """What a screen needs."""
    prompt: str
    """What the reader can do now, or whom the game is waiting for."""
    result: str
    """Who won and why. Empty until the game is over."""
    standings: list["Standing"]
    """The players or teams by total, best first."""
    sevenBridge: "SevenBridgeFacts"


class DaifugoViewFacts(TypedDict):
    """What a screen needs."""
    prompt: str
    """What the reader can do now, or whom the game is waiting for."""
    result: str
    """Who won and why. Empty until the game is over."""
    standings: list["Standing"]
    """The players or teams by total, best first."""
    daifugo: "DaifugoFacts"


class YubokuminViewFacts(TypedDict):
    """What a screen needs."""
    prompt: str
    """What the reader can do now, or whom the game is waiting for."""
    result: str
    """Who won and why. Empty until the game is over."""
    standings: list["Standing"]
    """The players or teams by total, best first."""
    yubokumin: "YubokuminFacts"


class BattleLineTacticsViewFacts(TypedDict):
    """What a screen needs."""
    prompt: str
    """What the reader can do now, or whom the game is waiting for."""
    result: str
    """Who won and why. Empty until the game is over."""
    standings: list["Standing"]
    """The players or teams by total, best first."""
    battleLineTactics: "BattleLineTacticsFacts"


class Badge(TypedDict):
    """Something that is in force, or a seat's standing."""
    id: str
    """A stable code, such as 'score' or 'revolution'. For a plug-in's field, its name in a view."""
    label: str
    """A few words, such as 'Revolution' or 'Leader: Aki'."""
    text: str
    """What it means, as a sentence. It may be empty."""
    player: NotRequired[int]
    """Whose it is. Absent if it is the whole table's."""
    pile: NotRequired[str]
    """The pile, or the group of piles, that it is about, if any."""


class BattleLineEvent(TypedDict):
    """Something that happened in Battle Line."""
    dealt: NotRequired["PlayerEvent"]
    """The cards were dealt, and this player starts."""
    cardPlayed: NotRequired["CardPlayedAtFlag"]
    """A card was put at a flag."""
    flagTaken: NotRequired["FlagTaken"]
    """A flag was taken."""
    cardDrawn: NotRequired["PlayerEvent"]
    """A player drew a card."""
    passed: NotRequired["PlayerEvent"]
    """A player passed."""
    gameEnded: NotRequired["GameEnded"]
    """The game ended."""
    resigned: NotRequired["PlayerEvent"]
    """A player gave up the match."""
    timedOut: NotRequired["PlayerEvent"]
    """A player ran out of time. Their passive moves follow."""
    text: NotRequired[str]
    """What happened, in `explained_events`."""


class BattleLineFacts(TypedDict):
    """What a screen needs to show a view of Battle Line."""
    flags: list["FlagFacts"]
    """From flag 0."""


BattleLineMove = TypedDict("BattleLineMove", {
    "play": NotRequired["CardAtFlag"],
    "claim": NotRequired["FlagClaim"],
    "pass": NotRequired["NoArguments"],
    "end": NotRequired["NoArguments"],
})


class BattleLinePosition(TypedDict):
    """A game of Battle Line, or a view of one."""
    hands: list["Pile"]
    """By player."""
    stock: "Pile"
    """Its first card is drawn next. Cards listed nowhere lie shuffled beneath those listed."""
    flags: list["Flag"]
    """From flag 0. Flags left out are empty."""
    turn: int
    """Whose turn it is."""
    played: bool
    """True between the turn's card and `end`, under manual_claims."""
    received: list[str]
    """The card that the reader drew with the latest move."""
    facts: NotRequired["BattleLineViewFacts"]
    """With `explain`."""
    extra: NotRequired[dict[str, Any]]
    """Fields of installed rules."""
    scene: NotRequired["Scene"]
    """With `with_scene`."""


class BattleLineRules(TypedDict):
    """Battle Line's options."""
    jokers: NotRequired[bool]
    """Each player starts with five cards and a joker. Default: false."""
    manualClaims: NotRequired[bool]
    """Flags are taken by claim moves, not automatically. Default: false."""


class BattleLineTacticsEvent(TypedDict):
    """Something that happened in Battle Line with tactics."""
    dealt: NotRequired["PlayerEvent"]
    """The cards were dealt, and this player starts."""
    cardPlayed: NotRequired["CardPlayedAtFlag"]
    """A card was put at a flag."""
    flagTaken: NotRequired["FlagTaken"]
    """A flag was taken."""
    cardDrawn: NotRequired["TacticsDeckEvent"]
    """A player drew a card."""
    passed: NotRequired["PlayerEvent"]
    """A player passed."""
    gameEnded: NotRequired["GameEnded"]
    """The game ended."""
    tacticUsed: NotRequired["TacticUsed"]
    """A tactic that goes to no flag was played."""
    cardMoved: NotRequired["TacticsCardMoved"]
    """REDEPLOY or TRAITOR moved a card to a flag."""
    cardDiscarded: NotRequired["TacticsCardMoved"]
    """REDEPLOY or DESERTER discarded a card."""
    cardReturned: NotRequired["TacticsDeckEvent"]
    """A player put a card back for SCOUT."""
    resigned: NotRequired["PlayerEvent"]
    """A player gave up the match."""
    timedOut: NotRequired["PlayerEvent"]
    """A player ran out of time. Their passive moves follow."""
    text: NotRequired[str]
    """What happened, in `explained_events`."""


class BattleLineTacticsFacts(TypedDict):
    """What a screen needs to show a view of Battle Line with tactics."""
    flags: list["FlagFacts"]
    """From flag 0."""
    tactics: list["TacticFacts"]
    """The tactics in the reader's hand."""
    mayPlayTactic: list[bool]
    """By player: whether the limit on tactics lets them play one."""


BattleLineTacticsMove = TypedDict("BattleLineTacticsMove", {
    "play": NotRequired["TacticsPlay"],
    "claim": NotRequired["FlagClaim"],
    "pass": NotRequired["NoArguments"],
    "end": NotRequired["NoArguments"],
    "draw": NotRequired["TacticsDraw"],
    "return": NotRequired["OneCard"],
})


class BattleLineTacticsPosition(TypedDict):
    """A game of Battle Line with tactics, or a view of one. Troops are 'R1' to 'R10', and so for O,
    Y, G, B and P. The tactics are 'ALEXANDER', 'DARIUS', 'CAVALRY', 'SHIELD', 'FOG', 'MUD',
    'SCOUT', 'REDEPLOY', 'DESERTER' and 'TRAITOR'."""
    hands: list["Pile"]
    """By player: troops and tactics together."""
    stock: "Pile"
    """The troop deck. Its first card is drawn next. Troops listed nowhere lie shuffled beneath."""
    flags: list["Flag"]
    """From flag 0. Flags left out are empty. FOG and MUD lie on their player's side."""
    turn: int
    """Whose turn it is."""
    played: bool
    """True from the turn's card, or pass, until the turn ends."""
    received: list[str]
    """The card that the reader drew with the latest move."""
    tacticsStock: "Pile"
    """The tactics deck. Its first card is drawn next. Tactics listed nowhere lie shuffled
    beneath."""
    discards: "Pile"
    """The cards that are out of play, face up: those discarded, and the tactics that are spent."""
    troopsHeld: list[int]
    """How many troops each hand holds, hidden ones included. It may be left out."""
    tacticsHeld: list[int]
    """How many tactics each hand holds. With both counts left out, hidden cards are troops."""
    tacticsPlayed: list[int]
    """How many tactics each player has played. Left out, it is those on their sides of the
    flags."""
    leaderPlayedBy: list[int]
    """The players who have played ALEXANDER or DARIUS. One on a player's side counts unlisted."""
    phase: Literal["PHASE_UNSPECIFIED", "PHASE_PLAY", "PHASE_DRAW", "PHASE_SCOUT", "PHASE_RETURN", "PHASE_END", "PHASE_OVER"]
    """The part of the turn."""
    scoutDraws: int
    """How many draws SCOUT has left, in PHASE_SCOUT."""
    passes: int
    """The passes since a card was last played or a flag taken. Two end the game."""
    facts: NotRequired["BattleLineTacticsViewFacts"]
    """With `explain`."""
    extra: NotRequired[dict[str, Any]]
    """Fields of installed rules."""
    scene: NotRequired["Scene"]
    """With `with_scene`."""


class BattleLineTacticsRules(TypedDict):
    """The options of Battle Line with tactics."""
    tactics: NotRequired[bool]
    """False leaves the ten tactics cards out. Default: true."""
    manualClaims: NotRequired[bool]
    """Flags are taken by claim moves, not automatically. Default: false."""
    claimBeforePlay: NotRequired[bool]
    """Flags are taken only at the start of a turn. Default: false."""


class CardAtFlag(TypedDict):
    """A card for a flag."""
    card: str
    """The card."""
    flag: int
    """The flag, from 0."""


class CardEffectInfo(TypedDict):
    """One effect that a table can give a rank."""
    id: str
    """What an entry takes as `effect`, such as 'cut'."""
    names: "Text"
    """The effect's name."""
    meaning: "Text"
    """What it does."""
    actsAs: str
    """The option that it acts as, such as 'eight_cut'."""
    needs: list[str]
    """The options that must be on for it."""


class CardEffectsInfo(TypedDict):
    """The option card_effects: a list of entries, each of which gives a rank an effect."""
    names: "Text"
    """The option's name."""
    meaning: "Text"
    """What the option is for."""
    group: str
    """The id of the group under which a form shows it."""
    effects: list["CardEffectInfo"]
    """What an entry's `effect` can be."""
    ranks: list[str]
    """What an entry's `rank` can be, weakest first."""
    maxCount: int
    """The largest `count` of an entry."""
    maxNameLength: int
    """The most characters in an entry's `name`."""
    maxEntries: int
    """The most entries."""


class CardFace(TypedDict):
    """How to draw a card that is not one of the 52 playing cards."""
    card: str
    """The card, as piles and moves name it."""
    name: str
    """Its name in words, such as 'red 7' or 'Fog'."""
    mark: str
    """What to print on it, such as '7' or 'Fog'."""
    color: str
    """Its colour as a CSS keyword, such as 'red', or empty."""
    text: str
    """What it does, as a sentence. It may be empty."""


class CardPlayedAtFlag(TypedDict):
    """A card was put at a flag."""
    player: int
    """Who played it."""
    card: str
    """The card."""
    flag: int
    """The flag."""


class DaifugoCardEffect(TypedDict):
    """A rule of the table's own. ListGames describes the effects, in the game's `card_effects`."""
    rank: str
    """'3' to '10', 'J', 'Q', 'K', 'A' or '2'."""
    count: NotRequired[int]
    """0, the default, for any play that has the rank. Otherwise a single or a set of exactly so
    many cards, up to 6."""
    effect: str
    """'cut', 'skip', 'reverse', 'back', 'revolution', 'give', 'discard', 'bomb' or 'foul'."""
    name: NotRequired[str]
    """The table's name for the rule, of up to 20 characters. Sentences use it."""


class DaifugoCardsDiscarded(TypedDict):
    """Cards left a hand, face up, without being played."""
    player: int
    """Who held them."""
    cards: list[str]
    """The cards."""


class DaifugoCardsGiven(TypedDict):
    """Cards changed hands. The receiver's view has them, as `received`, once they are in that
    hand."""
    player: int
    """Who gave them."""
    receiver: int
    """Who got them."""
    count: int
    """How many."""


class DaifugoCardsPlayed(TypedDict):
    """A play was made."""
    player: int
    """Who made it."""
    cards: list[str]
    """Its cards, with a joker written as it was played: 'JK' or 'JK=6S'."""
    shape: Literal["SHAPE_UNSPECIFIED", "SHAPE_SINGLE", "SHAPE_SET", "SHAPE_SEQUENCE", "SHAPE_EMPEROR"]
    """Its kind."""


class DaifugoDealEnded(TypedDict):
    """A deal's result."""
    deal: int
    """Which deal it was, from 0."""
    order: list[int]
    """The players from first place down."""
    titles: list[Literal["TITLE_UNSPECIFIED", "TITLE_DAIFUGO", "TITLE_FUGO", "TITLE_HEIMIN", "TITLE_HINMIN", "TITLE_DAIHINMIN"]]
    """By player."""
    points: list[int]
    """What this deal scored, by player."""
    scores: list[int]
    """The totals with this deal, by player."""
    hands: list["Pile"]
    """The cards left, by player. A fallen player's stay unseen, as do all if a leaver ends the
    deal."""
    explanation: NotRequired["DaifugoDealExplanation"]
    """Only under explain."""


class DaifugoDealExplanation(TypedDict):
    """A deal's result in words."""
    titleNames: list[str]
    """By player, their title."""
    reasons: list[str]
    """By player, why they got their place, in a few words."""


class DaifugoDealt(TypedDict):
    """The cards were dealt."""
    deal: int
    """Which deal this is, from 0."""
    seating: list[int]
    """The players in the direction of play, from the first seat."""
    handSizes: list[int]
    """How many cards each player got, by player."""


class DaifugoEffectDue(TypedDict):
    """A move that the latest play asks of its player."""
    effect: Literal["EFFECT_UNSPECIFIED", "EFFECT_GIVE", "EFFECT_DISCARD", "EFFECT_NAME"]
    """Which move is due."""
    count: int
    """How many cards or ranks it takes. It follows from the trick, so a position may leave it
    out."""


class DaifugoEvent(TypedDict):
    """Something that happened in Daifugō."""
    dealt: NotRequired["DaifugoDealt"]
    """A deal began."""
    cardsGiven: NotRequired["DaifugoCardsGiven"]
    """A gift was made."""
    playBegan: NotRequired["PlayerEvent"]
    """The tax, if any, is paid, and this player leads the deal's first trick."""
    cardsPlayed: NotRequired["DaifugoCardsPlayed"]
    """A play was made."""
    passed: NotRequired["PlayerEvent"]
    """A player passed."""
    revolution: NotRequired["DaifugoRevolution"]
    """The order of strength was reversed or restored."""
    trickCleared: NotRequired["PlayerEvent"]
    """The trick was cleared, and this player leads."""
    wentOut: NotRequired["DaifugoWentOut"]
    """A player went out."""
    fell: NotRequired["PlayerEvent"]
    """This player fell under miyako_ochi, and their cards were set aside."""
    dealEnded: NotRequired["DaifugoDealEnded"]
    """A deal ended."""
    gameEnded: NotRequired["GameEnded"]
    """The match ended."""
    suitsLocked: NotRequired["DaifugoSuitsLocked"]
    """The trick was locked to some suits."""
    rankLocked: NotRequired["PlayerEvent"]
    """This player's play locked the trick to steps of one rank."""
    cardsDiscarded: NotRequired["DaifugoCardsDiscarded"]
    """Cards were discarded, for a 10 or by a bomb."""
    ranksNamed: NotRequired["DaifugoRanksNamed"]
    """A bomb named its ranks. Each player's discards follow."""
    directionTurned: NotRequired["DaifugoReversal"]
    """A 9 turned the direction of play."""
    jackBack: NotRequired["DaifugoReversal"]
    """A jack reversed strength until the trick clears."""
    skipped: NotRequired["PlayerEvent"]
    """This player is skipped on the latest play."""
    trickCut: NotRequired["DaifugoTrickCut"]
    """A play ended the trick at once. `trick_cleared` follows."""
    leadForced: NotRequired["PlayerEvent"]
    """All have passed on a lead, and this player must play."""
    fouled: NotRequired["PlayerEvent"]
    """This player went out by a foul."""
    gekokujo: NotRequired["PlayerEvent"]
    """This player, last deal's loser, went out first. `deal_ended` follows."""
    resigned: NotRequired["PlayerEvent"]
    """A player gave up the match."""
    timedOut: NotRequired["PlayerEvent"]
    """A player ran out of time. Their passive moves follow."""
    omen: NotRequired["PlayerEvent"]
    """This player's omen was the last revolution of the deal."""
    cutWaits: NotRequired["PlayerEvent"]
    """This player's 8s cut the trick unless another player stops them with 4s."""
    handsSwapped: NotRequired["DaifugoHandsSwapped"]
    """Last deal's loser and winner swapped hands, under tenpen_chii."""
    tributeTaken: NotRequired["DaifugoCardsGiven"]
    """Under simultaneous_tax, a tribute that was given earlier joined its receiver's hand."""
    droppedOut: NotRequired["DaifugoWentOut"]
    """Under leavers_drop_out, a player who has resigned left this deal, and took this place. Their
    cards were set aside."""
    effectDeclined: NotRequired["PlayerEvent"]
    """Under optional_effects, this player gave or discarded nothing."""
    text: NotRequired[str]
    """What happened, in `explained_events`."""


class DaifugoFacts(TypedDict):
    """What a screen needs to show a view of Daifugō."""
    players: list["DaifugoPlayerFacts"]
    """By player."""
    hand: list[str]
    """The reader's cards, weakest first in the order of strength in force."""
    lowerIsStronger: bool
    """Whether lower ranks are stronger now."""
    restrictions: list["DaifugoRestriction"]
    """All that is in force, besides the play to beat."""
    gift: NotRequired["DaifugoGiftDue"]
    """Absent unless a gift is due."""
    ownRules: list["DaifugoOwnRule"]
    """The table's own rules, in the order of the option card_effects."""


class DaifugoGiftDue(TypedDict):
    """A gift that is due now."""
    player: int
    """Who gives."""
    receiver: int
    """Who gets it."""
    count: int
    """How many cards. For an effect under optional_effects, the most."""


class DaifugoHandsSwapped(TypedDict):
    """Two players swapped their whole hands."""
    player: int
    """Last deal's loser."""
    other: int
    """Last deal's winner."""


class DaifugoLeavers(TypedDict):
    """Who has resigned under leavers_drop_out."""
    players: list[int]
    """The earliest first."""
    places: list[int]
    """The place of each of them in this deal, from 0. Left out, they come last, the earliest
    lowest."""


DaifugoMove = TypedDict("DaifugoMove", {
    "play": NotRequired["SomeCards"],
    "pass": NotRequired["NoArguments"],
    "give": NotRequired["SomeCards"],
    "discard": NotRequired["SomeCards"],
    "name": NotRequired["DaifugoRanks"],
})


class DaifugoOwnRule(TypedDict):
    """One entry of the option card_effects in words, for 'How to play'."""
    name: str
    """The table's name for it, or else one made from its rank and effect."""
    text: str
    """One sentence that says what it does."""
    cards: list[str]
    """The cards that it makes special."""


class DaifugoPlayerFacts(TypedDict):
    """What a nameplate says of one player."""
    title: Literal["TITLE_UNSPECIFIED", "TITLE_DAIFUGO", "TITLE_FUGO", "TITLE_HEIMIN", "TITLE_HINMIN", "TITLE_DAIHINMIN"]
    """Their title from the deal before, or from the last deal once the game is over.
    TITLE_UNSPECIFIED in a first deal."""
    titleName: str
    """That title in words, or empty."""
    standing: str
    """How they stand in this deal, in a word or two: 'Out 1st', 'Passed', 'Foul'. Often empty."""
    out: bool
    """Whether they have no more part in this deal."""


class DaifugoPosition(TypedDict):
    """A match of Daifugō, or a view of one."""
    hands: list["Pile"]
    """By player."""
    trick: NotRequired["DaifugoTrick"]
    """The play to beat. Absent when `turn` leads."""
    passed: list[int]
    """Who has passed since the latest play; under pass_locks_out, in this trick."""
    turn: int
    """Whose turn it is."""
    revolution: bool
    """Whether a revolution is in force."""
    seating: list[int]
    """The players in the direction of play, from the first seat. Left out, it is 0, 1, 2 …"""
    finished: list[int]
    """Who has gone out in this deal, from first place down. Everyone, once the game is over."""
    previousOrder: list[int]
    """The places of the deal before, from first down. Empty in the first deal."""
    phase: Literal["PHASE_UNSPECIFIED", "PHASE_PLAY", "PHASE_TAX", "PHASE_OVER", "PHASE_EFFECT"]
    """The part of the deal."""
    played: "Pile"
    """The cards that were beaten or cleared, which all may see. It takes the cards listed
    nowhere."""
    setAside: "Pile"
    """The cards that are hidden from all: the blind cards, a fallen player's and a leaver's."""
    deal: int
    """Which deal this is, from 0."""
    scores: list[int]
    """The totals before this deal, by player."""
    earlierDeals: NotRequired[int]
    """The deals that the match has had at earlier tables, from `carryOver`. Absent if there are
    none."""
    fallen: list[int]
    """Who has fallen under miyako_ochi: one player at most."""
    received: list[str]
    """The cards that the latest move gave the reader."""
    receiver: NotRequired[int]
    """Whose `received` that is. Absent when it is empty; left out, it is who holds those cards."""
    lockedSuits: str
    """The suits that the trick is locked to, in the order SHDC, such as 'SH'. Empty without a
    lock."""
    rankLocked: bool
    """Whether the trick is locked to steps of one rank."""
    jackBack: bool
    """Whether a jack has reversed strength for this trick."""
    reversed: bool
    """Whether play goes against the order of `seating`."""
    skipped: list[int]
    """Who is skipped on the latest play."""
    mustLead: bool
    """Whether all have passed on this lead, so that `turn` may not."""
    fouled: list[int]
    """Who has gone out by a foul in this deal, the earliest first."""
    effectsDue: list["DaifugoEffectDue"]
    """In PHASE_EFFECT, the moves that `turn` still owes, in order."""
    omen: NotRequired[bool]
    """Whether an omen has ended this deal's revolutions. Absent without the option omen."""
    tributes: NotRequired["DaifugoTributes"]
    """Absent without the option simultaneous_tax."""
    leavers: NotRequired["DaifugoLeavers"]
    """Absent without the option leavers_drop_out."""
    counteredBy: NotRequired[str]
    """In PHASE_EFFECT, if the latest play was a counter: its option, such as 'spade_three'. The
    trick then clears when the moves that are due have been made. Otherwise absent."""
    facts: NotRequired["DaifugoViewFacts"]
    """With `explain`."""
    extra: NotRequired[dict[str, Any]]
    """Fields of installed rules."""
    scene: NotRequired["Scene"]
    """With `with_scene`."""


class DaifugoRanks(TypedDict):
    """The ranks that a bomb names."""
    ranks: list[str]
    """Different ranks: '3' to '10', 'J', 'Q', 'K', 'A', '2' or 'JK'."""


class DaifugoRanksNamed(TypedDict):
    """A bomb named the ranks that everyone discards."""
    player: int
    """Who named them."""
    ranks: list[str]
    """The ranks."""


class DaifugoRestriction(TypedDict):
    """Something in force that changes what may be played."""
    option: str
    """The option that it comes from."""
    label: str
    """A word or two, for a badge: 'Revolution', '♥ lock'."""
    text: str
    """One sentence that says what it means."""


class DaifugoReversal(TypedDict):
    """A play reversed strength for the trick, or the direction of play."""
    player: int
    """Who made the play."""
    inForce: bool
    """False when the play undid an earlier reversal."""


class DaifugoRevolution(TypedDict):
    """A play reversed the order of strength."""
    player: int
    """Who made the play."""
    inForce: bool
    """False when the play restored the normal order."""


class DaifugoRules(TypedDict):
    """Daifugō's options."""
    jokers: NotRequired[int]
    """How many jokers join the 52 cards, 0 to 2. Default: 1."""
    deals: NotRequired[int]
    """How many deals a match has, 1 to 1,000. Default: 4."""
    revolution: NotRequired[bool]
    """革命: a set of four or more reverses the strength of all ranks but the joker. Default:
    false."""
    jokersExemptFromTax: NotRequired[bool]
    """The poor keep their jokers, and give the strongest of their other cards. Default: false."""
    miyakoOchi: NotRequired[bool]
    """都落ち: when anyone else goes out first, the daifugō is out, in last place. Default: false."""
    wildJokers: NotRequired[bool]
    """A joker may stand for any card in a set or a sequence. Default: false."""
    passLocksOut: NotRequired[bool]
    """A player who passes is out until the trick clears. Default: false."""
    everyoneMustPass: NotRequired[bool]
    """The last player to play gets a turn too. Needs pass_locks_out. Default: false."""
    mayPassOnLead: NotRequired[bool]
    """The leader may pass, until all have passed on that lead. Default: false."""
    sequencesMayNotOverlap: NotRequired[bool]
    """Every card of a sequence must be stronger than every card to beat. Default: false."""
    jokersExtendSequences: NotRequired[bool]
    """A joker may stand above the 2 or below the 3. Needs wild_jokers. Default: false."""
    suitLock: NotRequired[bool]
    """縛り: two plays running with the same suits lock the trick to those suits. Default: false."""
    jokersStartLocks: NotRequired[bool]
    """A joker names a suit, which counts in locks. Needs wild_jokers and suit_lock. Default:
    false."""
    rankLock: NotRequired[bool]
    """数縛り: two plays running one rank apart lock the trick to steps of one. Not with
    sequences_may_not_overlap. Default: false."""
    spadeThree: NotRequired[bool]
    """スペ3返し: 3♠ beats a lone joker, and clears the trick. Default: false."""
    sandstorm: NotRequired[bool]
    """砂嵐: three natural 3s beat any play, and clear the trick. Default: false."""
    sequenceRevolution: NotRequired[int]
    """階段革命: a sequence of at least this length, up to 15, is a revolution. Default: 0, for none."""
    effectsInSequences: NotRequired[bool]
    """The cards of a sequence have their effects too. Default: false."""
    sevenPass: NotRequired[bool]
    """7渡し: give the next player one card for each 7. Default: false."""
    tenDiscard: NotRequired[bool]
    """10捨て: discard one card for each 10. Default: false."""
    twelveBomber: NotRequired[bool]
    """12ボンバー: name one rank for each queen, and everyone discards those ranks. Default: false."""
    nineReverse: NotRequired[bool]
    """9リバース: a play with a 9 turns the direction of play. Default: false."""
    jackBack: NotRequired[bool]
    """11バック: a play with a jack reverses strength until the trick clears. Default: false."""
    fiveSkip: NotRequired[bool]
    """5飛び: one player is skipped for each 5. Default: false."""
    eightCut: NotRequired[bool]
    """8切り: a play with an 8 clears the trick. Default: false."""
    ambulance: NotRequired[bool]
    """救急車: a pair of 9s clears the trick. Default: false."""
    rokurokubi: NotRequired[bool]
    """ろくろ首: a pair of 6s clears the trick. Default: false."""
    foulFinish: NotRequired[bool]
    """反則上がり: going out with a joker, the strongest rank, an 8 that cuts or a lone 3♠ under
    spade_three takes the lowest place left. Default: false."""
    gekokujo: NotRequired[bool]
    """下剋上: if last deal's loser goes out first, last deal's order is reversed. Default: false."""
    blindCards: NotRequired[int]
    """How many cards are set aside unseen, 0 to 6. Default: 0."""
    leadCard: NotRequired[str]
    """The card whose holder leads the first deal; not a joker. Default: '3C'."""
    leadCardEveryDeal: NotRequired[bool]
    """The holder of lead_card, after the tax, leads every deal. Default: false."""
    automaticTribute: NotRequired[bool]
    """The poor give at the deal, without a move. Default: false."""
    reseatEvery: NotRequired[int]
    """Seats are drawn at random every so many deals, up to 1,000. Default: 0, for seats by
    place."""
    points: NotRequired[list[int]]
    """Points by place, one number for each player. Empty keeps the preset's; by default a place
    scores one point for each player behind it."""
    sequences: NotRequired[bool]
    """階段: three or more in a row of one suit are a play. Off: only singles and sets. Default:
    true."""
    tax: NotRequired[bool]
    """カード交換: the poor and the rich exchange cards before each later deal. Default: true."""
    simultaneousTax: NotRequired[bool]
    """A tribute stays out of its receiver's hand and view until they have given. Default: false."""
    jokerFouls: NotRequired[bool]
    """Under foul_finish, going out with a joker is a foul. Default: true."""
    topRankFouls: NotRequired[bool]
    """Under foul_finish, going out with the strongest rank is a foul. Default: true."""
    eightFouls: NotRequired[bool]
    """Under foul_finish, going out with an 8 that cuts is a foul. Default: true."""
    spadeThreeFouls: NotRequired[bool]
    """Under foul_finish and spade_three, going out with a lone 3♠ is a foul. Default: true."""
    foulsFollowJackBack: NotRequired[bool]
    """The strongest rank for a foul is the one in force, jack_back included. Default: false."""
    partialSuitLock: NotRequired[bool]
    """片縛り: two plays running that share some suits lock those. Needs suit_lock. Default: false."""
    coup: NotRequired[bool]
    """クーデター: a set of three 9s is a revolution. Default: false."""
    sevenRevolution: NotRequired[bool]
    """ナナサン革命: a set of three 7s is a revolution. Default: false."""
    omen: NotRequired[bool]
    """オーメン: a set of three 6s is a revolution, and the last of the deal. Default: false."""
    emperor: NotRequired[bool]
    """エンペラー: four in a row, in four suits, are a kind of play and a revolution. Default: false."""
    fourStop: NotRequired[bool]
    """4止め: twice as many 4s stop a cut by one or two 8s. Needs eight_cut. Default: false."""
    jokerPairClears: NotRequired[bool]
    """Two jokers clear the trick. Default: false."""
    sixCardsClear: NotRequired[bool]
    """A set of six clears the trick. Default: false."""
    topSequenceClears: NotRequired[bool]
    """A sequence with a joker beyond the strongest rank in force clears the trick. Needs
    jokers_extend_sequences. Default: false."""
    jokersHaveEffects: NotRequired[bool]
    """A joker has the effect of the rank that it stands for. Default: true."""
    kingSkip: NotRequired[bool]
    """K飛び: one player is skipped for each king. Default: false."""
    sixReturn: NotRequired[bool]
    """6戻し: a play with a 6 ends jack-back. Needs jack_back. Default: false."""
    tenpenChii: NotRequired[bool]
    """天変地異: last deal's loser, if dealt nothing above 10, swaps hands with its winner. Default:
    false."""
    firstSeatLeads: NotRequired[bool]
    """The first seat leads the first deal. Default: false."""
    leadCardMustBePlayed: NotRequired[bool]
    """A lead that goes by lead_card must hold that card. Default: false."""
    lastDealBonus: NotRequired[int]
    """Extra points for first place in the last deal, up to 1,000,000. Default: 0."""
    keepSeats: NotRequired[bool]
    """The seats never change. Not with reseat_every. Default: false."""
    largestSet: NotRequired[int]
    """No set has more cards than this, up to 6. Default: 0, for no limit."""
    leaversDropOut: NotRequired[bool]
    """A player who resigns takes the worst place left at once, in this deal and each later one.
    Their cards are set aside unseen. Default: false."""
    optionalEffects: NotRequired[bool]
    """A gift or a discard for an effect may have fewer cards, and `pass` gives none. Default:
    false."""
    tenpenChiiSkipsTax: NotRequired[bool]
    """No tax is paid in a deal in which hands were swapped. Needs tenpen_chii. Default: false."""
    cardEffects: NotRequired[list["DaifugoCardEffect"]]
    """The table's own rules of the form 'this rank does that', up to 16. They add to the
    options."""


class DaifugoSuitsLocked(TypedDict):
    """A play locked the trick to its suits."""
    player: int
    """Who made the play."""
    suits: str
    """The suits, in the order SHDC, such as 'SH'."""


class DaifugoTributes(TypedDict):
    """The tributes that wait under simultaneous_tax, until their receivers have given."""
    piles: list["Pile"]
    """By giver, who alone sees the cards."""


class DaifugoTrick(TypedDict):
    """The play to beat."""
    cards: list[str]
    """Its cards, with a joker written as it was played: 'JK' or 'JK=6S'."""
    player: int
    """Who made it."""


class DaifugoTrickCut(TypedDict):
    """A play ended the trick at once."""
    player: int
    """Who made the play."""
    option: str
    """The option that made it so: for example 'eight_cut', 'spade_three' or 'card_effects'."""


class DaifugoWentOut(TypedDict):
    """A player's hand is empty."""
    player: int
    """The player."""
    place: int
    """Their place in this deal, from 0."""


class DealResult(TypedDict):
    """What a deal that has just ended was worth."""
    points: list[int]
    """By player, what the deal adds to their score."""
    reasons: list[str]
    """By player, why."""
    deal: int
    """Which deal it was, from 1."""


class FieldLabel(TypedDict):
    """The name of one field of a position."""
    field: str
    """The field in JSON, such as 'discardPile'."""
    names: "Text"
    """What players call it."""


class Flag(TypedDict):
    """One flag of the line."""
    sides: list["Pile"]
    """Player 0's side, then player 1's."""
    owner: NotRequired[int]
    """Who holds the flag. Absent while it is open."""
    firstComplete: NotRequired[int]
    """Who completed their side first. A position needs it when both sides of an open flag are
    full."""


class FlagClaim(TypedDict):
    """A claim of a flag."""
    flag: int
    """The flag, from 0."""


class FlagFacts(TypedDict):
    """How a flag stands."""
    sides: list["SideFacts"]
    """Player 0's side, then player 1's."""
    size: int
    """How many cards complete a side: three, or four under MUD."""
    text: str
    """A sentence: who holds the flag, who can prove it, or what is still missing."""


class FlagTaken(TypedDict):
    """A flag was proven and taken."""
    player: int
    """Who took it."""
    flag: int
    """The flag."""


class GameEnded(TypedDict):
    """The last event of a game."""
    winners: list[int]
    """Who won. A tie is shared."""
    scores: list[int]
    """The final scores, by player."""


class GameInfo(TypedDict):
    """One game that the service referees."""
    id: str
    """What NewGame takes as `game`, such as 'battle_line'."""
    jsonName: str
    """The game's key inside `rules`, `position`, `move` and events in JSON, such as 'battleLine'.
    It is 'custom' for a plug-in's game."""
    names: "Text"
    """The game's name."""
    description: "Text"
    """What the game is, and which of its rules are not published ones."""
    minPlayers: int
    """The fewest players."""
    maxPlayers: int
    """The most players."""
    presets: list["PresetInfo"]
    """Named sets of options. The first, 'basic', is the defaults."""
    options: list["OptionInfo"]
    """Every option of the game itself, but for `card_effects`."""
    refusals: list["RefusalInfo"]
    """Every code that a violation or a warning of this game can have."""
    moveExamples: str
    """Moves in notation, as examples."""
    howToPlay: list["Section"]
    """A few sections from which a newcomer can play."""
    specialCards: list["SpecialCard"]
    """The cards that do something of their own."""
    optionGroups: list["OptionGroup"]
    """The headings under which a form shows the options, in order."""
    takesCarryOver: bool
    """Whether NewGame takes `carryOver` for this game."""
    cardEffects: NotRequired["CardEffectsInfo"]
    """What a form needs to let a table state rules of its own. Absent if the game takes none."""
    extraOptions: list["OptionInfo"]
    """The options of house rules that installed packages add. They go in `rules.extra`."""
    labels: list["FieldLabel"]
    """What players call the piles and other fields of a plug-in's position."""


class HandCard(TypedDict):
    """A card of the reader's, and whether they can use it now."""
    card: str
    """The card, as the hand names it."""
    playable: bool
    """Whether some legal move uses it."""
    reason: str
    """If it is not playable: why, for this card."""


Motion = TypedDict("Motion", {
    "from": str,
    "to": str,
    "cards": list[str],
    "hidden": int,
    "event": int,
    "conceals": NotRequired[bool],
})


class NoArguments(TypedDict):
    """A kind of move that takes no arguments."""


class OneCard(TypedDict):
    """A move's one card."""
    card: str
    """The card."""


class OptionGroup(TypedDict):
    """A heading for options that belong together."""
    id: str
    """What an option's `group` has."""
    names: "Text"
    """The heading."""


class OptionInfo(TypedDict):
    """One option of a game."""
    name: str
    """The field of the game's rules message, such as 'manual_claims'."""
    jsonName: str
    """The same field in JSON, such as 'manualClaims'."""
    names: "Text"
    """What players call the option."""
    meaning: "Text"
    """What it does."""
    type: Literal["TYPE_UNSPECIFIED", "TYPE_SWITCH", "TYPE_NUMBER", "TYPE_NUMBERS", "TYPE_CARD"]
    """What its value is."""
    default: NotRequired[Any]
    """Its value when neither the request nor the preset sets it."""
    sealedDefault: NotRequired[Any]
    """Its default in a sealed game, where that differs."""
    min: NotRequired[int]
    """The lowest number allowed."""
    max: NotRequired[int]
    """The highest number allowed."""
    needs: list[str]
    """Options that must be on for this one to be."""
    excludes: list[str]
    """Options that must be off for this one to be on."""
    group: str
    """The id of its group."""
    aliases: list[str]
    """What else people type when they look for it, in any language, such as a reading in kana."""
    idleWithout: list[str]
    """Options without any one of which this one does nothing, although it is allowed."""


class Pile(TypedDict):
    """A pile of cards, as far as the reader may see it."""
    cards: list[str]
    """The cards that the reader may see, such as 'AS', '10H' or 'JK'."""
    hidden: int
    """How many more cards the pile has."""


class PlayerEvent(TypedDict):
    """An event that only names a player."""
    player: int
    """The player."""


class PresetInfo(TypedDict):
    """A named set of options."""
    id: str
    """What NewGame takes as `preset`."""
    names: "Text"
    """The preset's name."""
    rules: NotRequired["Rules"]
    """The options that it sets. The others keep their defaults."""
    players: NotRequired[int]
    """The number of players, if the preset fixes it."""
    description: NotRequired["Text"]
    """Where the preset comes from. Absent when its name says enough."""
    replacedBy: str
    """The id of a later preset that a form should offer in place of this one, which still works."""


class RefusalInfo(TypedDict):
    """One refusal code."""
    rule: str
    """The code, as in a violation's `rule`."""
    meaning: "Text"
    """When it is given."""


class Rules(TypedDict):
    """A game's options. Those given override the preset."""
    battleLine: NotRequired["BattleLineRules"]
    """Battle Line."""
    sevenBridge: NotRequired["SevenBridgeRules"]
    """Seven Bridge."""
    daifugo: NotRequired["DaifugoRules"]
    """Daifugō."""
    yubokumin: NotRequired["YubokuminRules"]
    """Yūbokumin."""
    battleLineTactics: NotRequired["BattleLineTacticsRules"]
    """Battle Line with tactics."""
    custom: NotRequired[dict[str, Any]]
    """A plug-in's game."""
    extra: NotRequired[dict[str, Any]]
    """The options of house rules that packages add to a built-in game: its `extraOptions`."""


class Scene(TypedDict):
    """A game as one reader may see it. Its words follow the request's `language` and
    `playerNames`."""
    piles: list["ScenePile"]
    """Each card of the game is in exactly one. A pile that is not listed is empty."""
    motions: list["Motion"]
    """In the answer to a change: what turns the reader's piles from before the call into
    `piles`."""
    hand: list["HandCard"]
    """For a reader who is to act, each of their cards, in the order of their hand."""
    badges: list["Badge"]
    """What is in force, and each seat's standing."""
    dealResult: NotRequired["DealResult"]
    """In the answer that ends a deal."""
    faces: list["CardFace"]
    """How to draw each card of `piles` and `motions` that is not one of the 52 playing cards."""


class ScenePile(TypedDict):
    """A place where cards lie. An empty one is listed if cards can come to it."""
    id: str
    """Such as 'hands.2' or 'stock'. It keeps its meaning from turn to turn."""
    label: str
    """Its name, such as 'Aki's hand'."""
    cards: list[str]
    """The cards that the reader may see, in the order in which to draw them. A stack's top is
    last."""
    hidden: int
    """How many more cards it has. Draw their backs, under `cards`."""
    owner: NotRequired[int]
    """Whose it is. Absent for a pile of the table's."""
    layout: str
    """How it lies: 'hand' (held by `owner`), 'stack' (only the top shows), 'row' (side by side) or
    'cell' (on a grid, at `x` and `y`). One pile has 'dealer': it is always empty and need not be
    drawn, but cards pass through it to be shuffled. Draw any other value as a row."""
    x: NotRequired[int]
    """A cell's column. It grows to the right, and may be negative."""
    y: NotRequired[int]
    """A cell's row. It grows downward, and may be negative."""
    group: NotRequired[str]
    """Piles with the same group belong together, as the two sides of a flag do."""
    groupLabel: NotRequired[str]
    """The group's name, such as 'Flag 3'."""
    playedBy: list[int]
    """Who played each of `cards`, where that is known. Otherwise empty."""
    received: list[str]
    """Those of `cards` that the reader has just drawn or been given."""
    faceDown: NotRequired[bool]
    """True if `cards` lie face down, though the reader may know them."""
    note: NotRequired[str]
    """What the cards amount to, such as 'Straight flush'."""


class Section(TypedDict):
    """One titled part of how to play a game."""
    title: "Text"
    """Its title."""
    text: "Text"
    """A few sentences."""


class SevenBridgeCharge(TypedDict):
    """What a hand costs, and why."""
    parts: list["SevenBridgeChargePart"]
    """One for each card of the hand."""
    subtotal: int
    """The sum of the parts."""
    multipliers: list["SevenBridgeChargeMultiplier"]
    """Each applies on top of the others."""
    total: int
    """The charge."""
    text: str
    """The sum in words, such as '52 × 4 (two 7s) = 208 points'."""


class SevenBridgeChargeMultiplier(TypedDict):
    """Something that multiplies the sum of the parts."""
    reason: str
    """A stable code: 'SEVENS', 'JOKERS' or 'ONE_TURN'."""
    factor: int
    """By how much."""
    text: str
    """The reason in words, such as 'two 7s'."""


class SevenBridgeChargePart(TypedDict):
    """What one card costs."""
    card: str
    """The card."""
    points: int
    """Its cost."""


class SevenBridgeClaimWindow(TypedDict):
    """The answers to a discard so far, under claim_window."""
    toAnswer: list[int]
    """Who has not answered, in turn order."""
    waitingChi: list[str]
    """The two cards of the next player's chi, which stay in their hand while it waits. Only that
    player's view has them."""


class SevenBridgeEvent(TypedDict):
    """Something that happened in Seven Bridge."""
    dealt: NotRequired["SevenBridgeEventDealt"]
    """The cards were dealt."""
    cardDrawn: NotRequired["PlayerEvent"]
    """A player drew a card."""
    reshuffled: NotRequired["SevenBridgeEventReshuffled"]
    """The discards became a new stock."""
    asked: NotRequired["SevenBridgeEventPlayerAndCard"]
    """A player is asked for a pon of the latest discard."""
    passed: NotRequired["PlayerEvent"]
    """A player who was asked passed. A chi that waits under claim_window is told as this too."""
    claimed: NotRequired["SevenBridgeEventClaimed"]
    """A player called pon or chi."""
    melded: NotRequired["SevenBridgeEventMelded"]
    """A player melded from their hand."""
    laidOff: NotRequired["SevenBridgeEventLaidOff"]
    """A player laid off a card."""
    discarded: NotRequired["SevenBridgeEventPlayerAndCard"]
    """A player discarded."""
    nikoNiko: NotRequired["SevenBridgeEventNikoNiko"]
    """A player went out with four pairs."""
    dealEnded: NotRequired["SevenBridgeEventDealEnded"]
    """A deal ended."""
    gameEnded: NotRequired["GameEnded"]
    """The game ended."""
    resigned: NotRequired["PlayerEvent"]
    """A player gave up the match."""
    timedOut: NotRequired["PlayerEvent"]
    """A player ran out of time. Their passive moves follow."""
    windowOpened: NotRequired["SevenBridgeEventWindowOpened"]
    """All but the discarder are asked about the latest discard."""
    turnedUp: NotRequired["OneCard"]
    """Under first_discard, the stock's top card was turned up as the first discard."""
    text: NotRequired[str]
    """What happened, in `explained_events`."""


class SevenBridgeEventClaimed(TypedDict):
    """A discard was claimed, and its meld went on the table."""
    player: int
    """Who claimed it."""
    call: Literal["CALL_UNSPECIFIED", "CALL_PON", "CALL_CHI"]
    """Pon or chi."""
    discarder: int
    """Who had thrown it."""
    card: str
    """The discard."""
    cards: list[str]
    """The new meld's three cards, the discard among them."""
    meld: int
    """The new meld's number."""


class SevenBridgeEventDealEnded(TypedDict):
    """A deal's result."""
    deal: int
    """Which deal it was, from 0."""
    winner: NotRequired[int]
    """Who went out. Absent when the stock ran out."""
    hands: list["Pile"]
    """The cards left, by player."""
    charges: list[int]
    """What they cost, by player."""
    scores: list[int]
    """The scores with this deal counted, by player."""
    reckoning: NotRequired["SevenBridgeReckoning"]
    """With explain: how the charges came about."""


class SevenBridgeEventDealt(TypedDict):
    """A deal began."""
    player: int
    """Who starts it."""
    deal: int
    """Which deal it is, from 0."""


class SevenBridgeEventLaidOff(TypedDict):
    """A card was added to a meld."""
    player: int
    """Who added it."""
    card: str
    """The card."""
    meld: int
    """The meld's number."""


class SevenBridgeEventMelded(TypedDict):
    """A meld went from a hand to the table."""
    player: int
    """Who made it."""
    cards: list[str]
    """Its cards."""
    meld: int
    """Its number."""


class SevenBridgeEventNikoNiko(TypedDict):
    """A player went out with four pairs."""
    player: int
    """The player."""
    cards: list[str]
    """The eight cards."""


class SevenBridgeEventPlayerAndCard(TypedDict):
    """A player and a discard."""
    player: int
    """The player."""
    card: str
    """The discard."""


class SevenBridgeEventReshuffled(TypedDict):
    """All discards became a new stock."""
    stockSize: int
    """How many cards that is, before the draw."""
    reshufflesLeft: int
    """How many more reshuffles this deal allows."""


class SevenBridgeEventWindowOpened(TypedDict):
    """Under claim_window, all but the discarder are asked about a discard at once."""
    card: str
    """The discard."""
    players: list[int]
    """Who is to answer, in turn order."""


class SevenBridgeFacts(TypedDict):
    """What a screen needs to show a view of Seven Bridge."""
    hand: list["SevenBridgeFactsHeldCard"]
    """The reader's hand, in the order of the view. Empty for a spectator."""
    charge: NotRequired["SevenBridgeCharge"]
    """What that hand would cost if the deal ended now. Absent for a spectator, and in
    PHASE_OVER."""
    reshufflesLeft: int
    """How often the discards can still become a new stock in this deal."""
    melds: list["SevenBridgeFactsMeld"]
    """In the order of the view's melds."""
    onOffer: str
    """The discard that a pon or chi would take now. Empty if none is on offer."""


class SevenBridgeFactsHeldCard(TypedDict):
    """A card of the reader's hand."""
    card: str
    """The card."""
    layOffOn: list[int]
    """The melds on which the reader could lay it off, once they have taken a card. Empty while they
    have no meld of their own."""


class SevenBridgeFactsMeld(TypedDict):
    """A meld on the table."""
    name: str
    """Its kind in words: a set, a run or a lone 7."""
    takes: list[str]
    """The cards that would extend it, wherever they are, with 'JK' if a joker would."""


class SevenBridgeLayOff(TypedDict):
    """A card for a meld on the table."""
    card: str
    """The card. A joker for a run is such as 'JK=5H'."""
    meld: int
    """The meld, from 0."""


class SevenBridgeMeld(TypedDict):
    """A meld on the table."""
    owner: int
    """Who made it."""
    cards: list[str]
    """Its cards, with those laid off on it. A view gives a run from low to high. A joker is 'JK' in
    a set, and such as 'JK=5H' in a run."""


SevenBridgeMove = TypedDict("SevenBridgeMove", {
    "draw": NotRequired["NoArguments"],
    "pon": NotRequired["SomeCards"],
    "chi": NotRequired["SomeCards"],
    "pass": NotRequired["NoArguments"],
    "meld": NotRequired["SomeCards"],
    "layoff": NotRequired["SevenBridgeLayOff"],
    "discard": NotRequired["OneCard"],
    "nikoniko": NotRequired["NoArguments"],
})


class SevenBridgePosition(TypedDict):
    """A game of Seven Bridge, or a view of one."""
    hands: list["Pile"]
    """By player."""
    stock: "Pile"
    """Its first card is drawn next. Cards listed nowhere lie shuffled beneath those listed."""
    discards: "Pile"
    """The last is the latest. It is on offer in PHASE_CLAIM, and without claim_window in
    PHASE_TAKE."""
    melds: list["SevenBridgeMeld"]
    """From meld 0. New melds are added at the end."""
    turn: int
    """The player to act, the first if there are several, or in PHASE_OVER the one who moved
    last."""
    phase: Literal["PHASE_UNSPECIFIED", "PHASE_TAKE", "PHASE_PLAY", "PHASE_CLAIM", "PHASE_OVER"]
    """What that player has to do."""
    discarder: NotRequired[int]
    """Who threw the latest discard, in PHASE_CLAIM."""
    deal: int
    """Which deal this is, from 0."""
    scores: list[int]
    """By player, before this deal. Left out, all are 0."""
    starter: NotRequired[int]
    """Who started this deal. Left out, it is the deal's number modulo the number of players."""
    reshufflesUsed: int
    """How often the discards have become a new stock in this deal."""
    yetToPlay: list[int]
    """The players who have not yet finished a turn in this deal."""
    openedThisTurn: bool
    """Whether the player to act made their first meld of the deal in this turn."""
    justDrew: NotRequired[bool]
    """Whether the latest move was a draw. Left out, it is true in PHASE_PLAY unless
    opened_this_turn is."""
    charges: list[int]
    """What the last deal cost each player, in PHASE_OVER. Left out, the hands are counted."""
    received: list[str]
    """The card that the reader drew with the latest move."""
    window: NotRequired["SevenBridgeClaimWindow"]
    """In PHASE_CLAIM under claim_window. Left out, all from `turn` up to the discarder are to
    answer."""
    earlierDeals: NotRequired[int]
    """The deals that the match has had at earlier tables, from `carryOver`. Absent if there are
    none."""
    facts: NotRequired["SevenBridgeViewFacts"]
    """With `explain`."""
    extra: NotRequired[dict[str, Any]]
    """Fields of installed rules."""
    scene: NotRequired["Scene"]
    """With `with_scene`."""


class SevenBridgeReckoning(TypedDict):
    """A deal's result in its parts."""
    charges: list["SevenBridgeCharge"]
    """By player."""
    changes: list[int]
    """What the deal added to each player's score: less the charge, and plus what a winner collects.
    Under only_winner_scores it is 0 for all but the winner."""


class SevenBridgeRules(TypedDict):
    """Seven Bridge's options."""
    deals: NotRequired[int]
    """How many deals a match has, 1 to 1,000. Default: 1."""
    reshuffles: NotRequired[int]
    """How often in each deal the discards become a new stock, 0 to 10. Default: 2."""
    claimNeedsMeld: NotRequired[bool]
    """No pon or chi before you have a meld on the table. Default: false."""
    sevensDouble: NotRequired[bool]
    """Each 7 left in a hand doubles that hand's charge. Default: false."""
    nikoNiko: NotRequired[bool]
    """Eight cards that form four pairs right after a draw go out at once. Default: false."""
    askEveryPlayer: NotRequired[bool]
    """Every player but the discarder and the next one is asked for a pon, whatever they hold.
    Default: false, but true in a sealed game."""
    discardToGoOut: NotRequired[bool]
    """The last card must be discarded. Default: false."""
    noFirstRoundClaims: NotRequired[bool]
    """No pon or chi until every player has had a turn. Default: false."""
    twoCardSevens: NotRequired[bool]
    """6-7 and 7-8 of a suit, and 7-7, may be melded in one move. Default: false."""
    oneTurnDoubles: NotRequired[bool]
    """Going out in the turn of one's first meld doubles the others' charges. Default: false."""
    claimWindow: NotRequired[bool]
    """After a discard, all other players are to act at once, in place of being asked one by one.
    Default: false."""
    cardCharges: NotRequired[list[int]]
    """What each rank costs, as 13 numbers from A to K, each 0 to 100. Empty: the usual charges."""
    jokers: NotRequired[int]
    """How many wild jokers join the 52 cards, 0 to 2. Default: 0."""
    winnerCollects: NotRequired[bool]
    """The deal's winner scores the sum of the others' charges. Default: false."""
    firstDiscard: NotRequired[bool]
    """A card is turned up at the deal, as if the player before the starter had thrown it. Default:
    false."""
    aceLowOnly: NotRequired[bool]
    """Q-K-A is no run. Default: false."""
    roundTheCorner: NotRequired[bool]
    """K-A-2 is a run. Not with ace_low_only. Default: false."""
    targetScore: NotRequired[int]
    """The match also ends with the deal in which a total reaches this, or its negative. Default: 0,
    which is no target."""
    jokerCharge: NotRequired[int]
    """What a joker in hand costs, before it multiplies the charge, 0 to 100. Default: 20."""
    onlyWinnerScores: NotRequired[bool]
    """The deal's winner scores the others' charges, and they score nothing. Default: false."""


class SideFacts(TypedDict):
    """One player's side of a flag."""
    formation: Literal["FORMATION_UNSPECIFIED", "FORMATION_NOTHING", "FORMATION_PAIR", "FORMATION_STRAIGHT", "FORMATION_FLUSH", "FORMATION_SAME_RANK", "FORMATION_STRAIGHT_FLUSH"]
    """The kind of formation that the cards make."""
    name: str
    """Its name, in at most 14 characters: 'Flush'. Empty until the side is complete."""
    description: str
    """The formation as a sentence names it: 'a flush of 22'. Empty until the side is complete."""
    provable: bool
    """The flag is open, and as the cards lie this player can prove it on their turn."""
    couldLoseTo: list[str]
    """Cards with which the other side could still beat this one. Empty unless the flag is open,
    this side is complete and the other is not."""


class SomeCards(TypedDict):
    """A move's cards, in any order."""
    cards: list[str]
    """The cards."""


class SpecialCard(TypedDict):
    """What some cards do."""
    cards: list[str]
    """The cards, such as the four 8s."""
    names: "Text"
    """What players call them, or their effect."""
    meaning: "Text"
    """What they do."""
    option: str
    """The name of the option that must be on for this to hold. Empty if it always does."""


class Standing(TypedDict):
    """One player or team in the ranking of a match."""
    place: int
    """From 1. Those who tie share a place."""
    players: list[int]
    """The team's players, or the one player."""
    score: int
    """Their total."""
    resigned: bool
    """Whether they have all resigned, which ranks them last."""


class TacticFacts(TypedDict):
    """A tactic in the reader's hand."""
    card: str
    """The card."""
    playable: bool
    """Whether it could be the reader's next card, as the cards lie."""
    reason: str
    """A sentence that says why not. Empty if it is playable."""


class TacticUsed(TypedDict):
    """SCOUT, REDEPLOY, DESERTER or TRAITOR was played, and went to the discards."""
    player: int
    """Who played it."""
    card: str
    """The card."""


class TacticsCardMoved(TypedDict):
    """A card left a flag, for the mover's side of a flag or for the discards."""
    player: int
    """Who moved it."""
    card: str
    """The card."""
    fromFlag: int
    """The flag where it lay."""
    fromSide: int
    """The player on whose side it lay."""
    toFlag: NotRequired[int]
    """The flag where it lies now. Absent when it was discarded."""


class TacticsDeckEvent(TypedDict):
    """A card went between a hand and the top of a deck, face down."""
    player: int
    """Whose hand."""
    deck: Literal["DECK_UNSPECIFIED", "DECK_TROOP", "DECK_TACTIC"]
    """Which deck."""


class TacticsDraw(TypedDict):
    """A draw."""
    deck: Literal["DECK_UNSPECIFIED", "DECK_TROOP", "DECK_TACTIC"]
    """The deck to draw from."""


class TacticsPlay(TypedDict):
    """A card from the hand, and what it is played on."""
    card: str
    """The card."""
    flag: NotRequired[int]
    """Where the card goes, or its target. Absent for SCOUT, DESERTER, and a REDEPLOY that
    discards."""
    target: NotRequired[str]
    """The card at a flag that REDEPLOY, DESERTER or TRAITOR acts on."""


class Text(TypedDict):
    """One phrase in each language."""
    en: str
    """In English."""
    ja: str
    """In Japanese."""


class Violation(TypedDict):
    """Why a move is refused, or what is ruinous about a legal one."""
    rule: str
    """A stable code, such as 'TOO_WEAK'."""
    message: str
    """A sentence for the player, in the language of the request."""
    details: dict[str, str]
    """The facts in the message, for a program."""


class YubokuminCardPlaced(TypedDict):
    """A card was placed, live."""
    player: int
    """Who placed it."""
    card: str
    """The card."""
    x: int
    """The cell's column."""
    y: int
    """The cell's row."""


class YubokuminCell(TypedDict):
    """A card on the table."""
    x: int
    """Grows to the right, and may be negative."""
    y: int
    """Grows downward, and may be negative."""
    card: str
    """The card."""
    live: bool
    """True while the card is face up."""


class YubokuminEvent(TypedDict):
    """Something that happened in Yūbokumin."""
    dealt: NotRequired["PlayerEvent"]
    """The players took their cards, and this one starts."""
    cardPlaced: NotRequired["YubokuminCardPlaced"]
    """A card was placed."""
    cardsFlipped: NotRequired["YubokuminFlip"]
    """Cards were flipped."""
    gameEnded: NotRequired["GameEnded"]
    """The game ended."""
    resigned: NotRequired["PlayerEvent"]
    """A player gave up the match."""
    timedOut: NotRequired["PlayerEvent"]
    """A player ran out of time. Their passive moves follow."""
    text: NotRequired[str]
    """What happened, in `explained_events`."""


class YubokuminFacts(TypedDict):
    """What a screen needs to show a view of Yūbokumin."""
    players: list["YubokuminFactsPlayer"]
    """By player."""


class YubokuminFactsPlayer(TypedDict):
    """What is one player's."""
    suits: list[str]
    """The suits that are theirs, of 'S', 'H', 'D' and 'C'."""
    team: NotRequired[int]
    """Their team, 0 or 1. Absent without teams."""
    teamName: str
    """The team's name in words, such as 'Black'. Empty without teams."""
    liveCards: list[str]
    """The face-up cards of their own suits, each worth a point. A team scores both its players'."""


class YubokuminFlip(TypedDict):
    """One step of flipping: a letter card with one anchor, or a joker."""
    source: NotRequired["YubokuminCell"]
    """The card that does the flipping."""
    anchor: NotRequired["YubokuminCell"]
    """Its anchor. Absent for a joker."""
    cells: list["YubokuminCell"]
    """The cards flipped, as they lie after this step: from the source outward, or around a joker
    row by row."""
    chained: bool
    """True for a step of a chain, false for the placed card's own."""
    outcome: NotRequired["YubokuminFlipOutcome"]
    """With explain: what became of `cells`."""


class YubokuminFlipOutcome(TypedDict):
    """What one step of flipping did to the cards."""
    died: list[str]
    """The cards that it turned face down."""
    revived: list[str]
    """The cards that it turned face up again."""


class YubokuminMove(TypedDict):
    """A move of Yūbokumin."""
    place: NotRequired["YubokuminPlacement"]
    """`place KS 7,0`"""


class YubokuminPlacement(TypedDict):
    """A card for a cell."""
    card: str
    """The card."""
    x: int
    """The cell's column."""
    y: int
    """The cell's row."""


class YubokuminPosition(TypedDict):
    """A game of Yūbokumin. Nothing is hidden, so every view is the whole position."""
    hands: list["Pile"]
    """By player. Cards listed nowhere are out of the game."""
    cells: list["YubokuminCell"]
    """The cards on the table. A view gives them row by row, from the upper left."""
    turn: int
    """Whose turn it is. A player with no cards is skipped."""
    received: list[str]
    """Always empty: nobody receives cards in this game."""
    facts: NotRequired["YubokuminViewFacts"]
    """With `explain`."""
    extra: NotRequired[dict[str, Any]]
    """Fields of installed rules."""
    scene: NotRequired["Scene"]
    """With `with_scene`."""


class YubokuminRules(TypedDict):
    """Yūbokumin's options."""
    chain: NotRequired[bool]
    """Letter cards that the first flip brings back to life flip in their turn. Default: false."""
    twinLetters: NotRequired[bool]
    """The live card of the same letter and colour is an anchor too. Not for three players. Default:
    false."""
    teams: NotRequired[bool]
    """Black against red. Four players only. Default: false."""
    jokersEach: NotRequired[int]
    """How many jokers each player starts with: 0 or 1. Default: 1."""
    tableSize: NotRequired[int]
    """All cards must fit in a square of this many cells a side: 8 to 56. Default: 8."""


class googleprotobufListValue(TypedDict):
    """Represents a JSON array."""
    values: list[Any]
    """Repeated field of dynamically typed values."""


class googleprotobufStruct(TypedDict):
    """Represents a JSON object. An unordered key-value map, intending to perfectly capture the
    semantics of a JSON object. This enables parsing any arbitrary JSON payload as a message field
    in ProtoJSON format. This follows RFC 8259 guidelines for interoperable JSON: notably this type
    cannot represent large Int64 values or `NaN`/`Infinity` numbers, since the JSON format generally
    does not support those values in its number type. If you do not intend to parse arbitrary JSON
    into your message, a custom typed message should be preferred instead of using this type."""
    fields: dict[str, Any]
    """Unordered map of dynamically typed values."""


class googleprotobufValue(TypedDict):
    """Represents a JSON value. `Value` represents a dynamically typed value which can be either
    null, a number, a string, a boolean, a recursive struct value, or a list of values. A producer
    of value is expected to set one of these variants. Absence of any variant is an invalid
    state."""
    nullValue: NotRequired[Literal["NULL_VALUE"]]
    """Represents a JSON `null`."""
    numberValue: NotRequired[float]
    """Represents a JSON number. Must not be `NaN`, `Infinity` or `-Infinity`, since those are not
    supported in JSON. This also cannot represent large Int64 values, since JSON format generally
    does not support them in its number type."""
    stringValue: NotRequired[str]
    """Represents a JSON string."""
    boolValue: NotRequired[bool]
    """Represents a JSON boolean (`true` or `false` literal in JSON)."""
    structValue: NotRequired[dict[str, Any]]
    """Represents a JSON object."""
    listValue: NotRequired["googleprotobufListValue"]
    """Represents a JSON array."""
