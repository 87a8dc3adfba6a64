// The steps in which a change is shown: its motions, made one event at a time.
import {
  create,
  type Motion,
  type Scene,
  type ScenePile,
  ScenePileSchema,
} from "@cardrules/client";
import { bare } from "./cards/names.ts";

export interface Beat {
  motions: Motion[];
  /** As they lie afterwards. */
  piles: ScenePile[];
}

/** The beats that lead from `before` to the scene, or with `lastEvent`, only as far as that. */
export function beatsOf(before: ScenePile[], scene: Scene, lastEvent = Infinity): Beat[] {
  const groups: Motion[][] = [];
  for (const motion of scene.motions.filter(({ event }) => event <= lastEvent)) {
    const group = groups.at(-1);
    if (group?.[0]?.event === motion.event && !takesUp(group, motion)) group.push(motion);
    else groups.push([motion]);
  }
  const known = new Set(before.map(({ id }) => id));
  const added = scene.piles.filter(({ id }) => !known.has(id)).map(emptied);
  let piles = [...before, ...added];
  const beats = groups.map((motions) => {
    piles = motions.reduce(made, piles);
    return { motions, piles };
  });
  const last = beats.at(-1);
  if (last && lastEvent === Infinity) last.piles = scene.piles;
  return beats;
}

/** Whether a motion carries on cards that these have only just put down. */
export function takesUp(earlier: Motion[], { from, to }: Motion): boolean {
  return from !== to && earlier.some((motion) => motion.to === from && motion.from !== from);
}

/** The table's own rows that these beats cleared, each as it last lay, such as a finished trick. */
export function sweptBy(before: ScenePile[], beats: Beat[]): ScenePile[] {
  const rows = [before, ...beats.map(({ piles }) => piles)]
    .flat()
    .filter(({ owner, layout, cards }) => owner === undefined && layout === "row" && cards[0]);
  return [...new Map(rows.map((pile) => [pile.id, pile])).values()];
}

/** Another reader's piles, without the cards that the scene's reader may not see. */
export function concealed(piles: ScenePile[], scene: Scene): ScenePile[] {
  return piles.map((pile) => {
    const now = scene.piles.find(({ id }) => id === pile.id);
    if (pile.layout !== "hand" || (now?.hidden === 0 && now.cards.length > 0)) return pile;
    return { ...emptied(pile), hidden: pile.hidden + pile.cards.length };
  });
}

/** The cards that have just come to a hand. Not every plug-in says so itself, but its motions do. */
export function receivedBy(hand: ScenePile, { motions, dealResult }: Scene): string[] {
  if (hand.received.length > 0 || dealResult) return hand.received;
  return motions.flatMap(({ to, cards }) => (to === hand.id ? cards : []));
}

export function blankPile(id: string): ScenePile {
  return create(ScenePileSchema, { id });
}

function emptied(pile: ScenePile): ScenePile {
  return { ...pile, cards: [], hidden: 0, playedBy: [], received: [], note: undefined };
}

function made(piles: ScenePile[], motion: Motion): ScenePile[] {
  const player = piles.find(({ id }) => id === motion.from)?.owner;
  return piles.map((pile) => {
    const [leaves, arrives] = [pile.id === motion.from, pile.id === motion.to];
    if (leaves && arrives && pile.layout === "cell") return { ...pile, faceDown: !pile.faceDown };
    const left = leaves ? without(pile, motion) : pile;
    return arrives ? joined(left, motion, leaves ? undefined : player) : left;
  });
}

function without(pile: ScenePile, motion: Motion): ScenePile {
  let { cards, playedBy, hidden } = pile;
  for (const card of motion.cards) {
    const place = cards.map(bare).indexOf(bare(card));
    if (place < 0) hidden--;
    else [cards, playedBy] = [cards.toSpliced(place, 1), playedBy.toSpliced(place, 1)];
  }
  return { ...pile, cards, playedBy, hidden: Math.max(0, hidden - motion.hidden) };
}

function joined(pile: ScenePile, motion: Motion, player: number | undefined): ScenePile {
  const seen = motion.conceals ? [] : motion.cards;
  const isKnown =
    player !== undefined && pile.owner === undefined && pile.playedBy.length === pile.cards.length;
  return {
    ...pile,
    cards: [...pile.cards, ...seen],
    hidden: pile.hidden + motion.hidden + motion.cards.length - seen.length,
    playedBy: isKnown ? [...pile.playedBy, ...seen.map(() => player)] : [],
  };
}
