// Battle Line, as docs/rules/battle-line.md describes it. This stands for your own rules code.

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const DECK = [..."SHDC"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const JOKER = "JK";
const [NOTHING, PAIR, STRAIGHT, FLUSH, THREE_OF_A_KIND, STRAIGHT_FLUSH] = [0, 1, 2, 3, 4, 5];
// A strength is `kind * KIND + tie-break`, so that a stronger formation is a larger number.
const KIND = 1000;

const RANK = new Map(DECK.map((card) => [card, RANKS.indexOf(card.slice(0, -1)) + 1]));

function naturalStrength(cards) {
  const [low, middle, high] = cards.map((card) => RANK.get(card)).sort((a, b) => a - b);
  const sum = low + middle + high;
  const flush = cards.every((card) => card.at(-1) === cards[0].at(-1));
  const straight = middle === low + 1 && high === middle + 1;
  if (straight && flush) return STRAIGHT_FLUSH * KIND + sum;
  if (low === high) return THREE_OF_A_KIND * KIND + sum;
  if (flush) return FLUSH * KIND + sum;
  if (straight) return STRAIGHT * KIND + sum;
  if (low === middle) return PAIR * KIND + middle * 14 + high;
  if (middle === high) return PAIR * KIND + middle * 14 + low;
  return NOTHING * KIND + sum;
}

// A joker makes the best kind that it can, and the weakest formation of that kind.
function strength(cards) {
  if (!cards.includes(JOKER)) return naturalStrength(cards);
  const standingFor = (card) => strength(cards.with(cards.indexOf(JOKER), card));
  const best = Math.max(...DECK.map(standingFor));
  return best - (best % KIND);
}

function canBeat(side, target, available) {
  if (side.length === 3) return strength(side) > target;
  return available.some((card, at) => canBeat([...side, card], target, available.slice(at + 1)));
}

function isProven({ flags, turn }, flag) {
  const [mine, theirs] = [flag.sides[turn].cards, flag.sides[1 - turn].cards];
  if (flag.owner !== undefined || mine.length < 3) return false;
  if (theirs.length === 3) {
    const lead = strength(mine) - strength(theirs);
    return lead > 0 || (lead === 0 && flag.firstComplete === turn);
  }
  const onTable = flags.flatMap(({ sides }) => sides.flatMap(({ cards }) => cards));
  const available = DECK.filter((card) => !onTable.includes(card));
  return !canBeat(theirs, strength(mine), available);
}

function hasThreeAdjacent({ flags }, player) {
  const held = flags.map((flag) => flag.owner === player);
  return held.some((_, at) => held[at] && held[at + 1] && held[at + 2]);
}

function flagsHeld({ flags }, player) {
  return flags.filter((flag) => flag.owner === player).length;
}

function hasWon(position, player) {
  return hasThreeAdjacent(position, player) || flagsHeld(position, player) >= 4;
}

function hasPlace(flag, player) {
  return flag.owner === undefined && flag.sides[player].cards.length < 3;
}

export function statusOf(position) {
  const winners = [0, 1].filter((player) => hasWon(position, player));
  const scores = [0, 1].map((player) => flagsHeld(position, player));
  if (winners.length === 0) return { finished: false, scores, winners };
  const endReason = hasThreeAdjacent(position, winners[0]) ? "ADJACENT_FLAGS" : "MOST_FLAGS";
  return { finished: true, scores, winners, endReason };
}

// The check that a game server makes of a move: why it is refused, or undefined.
export function refusal(rules, position, player, move) {
  const { hands, flags, turn, played } = position;
  const [verb, ...words] = move.split(" ");
  if (statusOf(position).finished) return "GAME_OVER";
  if (player !== turn) return "NOT_YOUR_TURN";
  if (verb === "play" && !hands[turn].cards.includes(words[0])) return "CARD_NOT_HELD";
  const isManual = verb === "claim" || verb === "end";
  if (isManual && !rules.manualClaims) return "NOT_IN_THESE_RULES";
  if (!isManual && played) return "ALREADY_PLAYED";
  if (verb === "end") return played ? undefined : "MUST_PLAY";
  if (verb === "pass") return flags.some((flag) => hasPlace(flag, turn)) ? "MUST_PLAY" : undefined;
  const flag = flags[Number(words.at(-1))];
  if (flag === undefined) return "NO_SUCH_FLAG";
  if (flag.owner !== undefined) return "FLAG_CLAIMED";
  if (verb === "play") return hasPlace(flag, turn) ? undefined : "SIDE_FULL";
  if (hasPlace(flag, turn)) return "FORMATION_INCOMPLETE";
  return isProven(position, flag) ? undefined : "CLAIM_NOT_PROVEN";
}

export function legalMoves(rules, position) {
  const { hands, flags, turn, played } = position;
  if (statusOf(position).finished) return [];
  const where = (holds) => [...flags.keys()].filter((at) => holds(flags[at]));
  const claims = rules.manualClaims
    ? where((flag) => isProven(position, flag)).map((at) => `claim ${at}`)
    : [];
  if (played) return ["end", ...claims];
  const places = where((flag) => hasPlace(flag, turn));
  const plays = [...new Set(hands[turn].cards)].flatMap((card) =>
    places.map((at) => `play ${card} ${at}`),
  );
  return [...(plays.length > 0 ? plays : ["pass"]), ...claims];
}

function play({ hands, flags, turn }, card, at) {
  const [hand, flag] = [hands[turn].cards, flags[at]];
  hand.splice(hand.indexOf(card), 1);
  flag.sides[turn].cards.push(card);
  if (flag.sides[turn].cards.length === 3) flag.firstComplete ??= turn;
}

function takeProvenFlags(position) {
  for (const flag of position.flags) {
    if (isProven(position, flag)) flag.owner = position.turn;
  }
}

function endTurn(position, { draw }) {
  const { hands, stock, turn } = position;
  if (hasWon(position, turn)) return;
  if (draw && stock.cards.length > 0) hands[turn].cards.push(stock.cards.shift());
  position.turn = 1 - turn;
  position.played = false;
}

export function applyMove(rules, before, move) {
  const position = structuredClone(before);
  const [verb, ...words] = move.split(" ");
  if (verb === "play") play(position, words[0], Number(words[1]));
  if (verb === "claim") {
    position.flags[Number(words[0])].owner = position.turn;
  } else if (verb === "end") {
    endTurn(position, { draw: true });
  } else if (verb === "play" && rules.manualClaims) {
    position.played = true;
  } else {
    takeProvenFlags(position);
    endTurn(position, { draw: verb === "play" });
  }
  return position;
}
