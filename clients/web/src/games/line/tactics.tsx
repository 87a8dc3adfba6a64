import { TacticsDraw_Deck as Deck } from "@cardrules/client";
import { Card } from "../../cards/card.tsx";
import { faceOf, shortName, sorted } from "../../cards/names.ts";
import { Stack } from "../../cards/piles.tsx";
import { discardsName, tr } from "../../language.ts";
import { choiceFor, reachable } from "../../match/choice.ts";
import type { Match } from "../../match/match.ts";
import { Attempt, aimAt } from "../../play/attempt.tsx";
import { Remark } from "../../play/remark.tsx";
import { meaningOf } from "../../play/special-cards.ts";
import { partFor, sizeOf } from "../../referee/parts.ts";
import type { GameUi, MatchProps } from "../game-ui.ts";
import { Camps, Flags, flagCount, goesToFlag } from "./flags.tsx";

const part = partFor("battleLineTactics");

/** The cards on the table that the chosen card can act on, until one is picked. */
function targets({ choice, scene }: Match): string[] {
  if (choice.value.cards.length === 0 || choice.value.others.length > 0) return [];
  return reachable(scene.value.legal, choice.value).flatMap((move) => choiceFor(move).others);
}

function Board({ match }: MatchProps) {
  const scene = match.scene.value;
  const [position, rules] = [part(scene.position), part(scene.rules)];
  const played = (player: number) => {
    const count = position.tacticsPlayed[player] ?? 0;
    return rules.tactics ? tr(`Tactics played: ${count}`, `使った戦術：${count}`) : "";
  };
  const open = targets(match);
  const target = (card: string) => (
    <button
      type="button"
      class="target"
      data-playable={open.includes(card) ? "" : undefined}
      aria-disabled={!open.includes(card)}
      onClick={() => open.includes(card) && match.choose({ ...match.choice.value, others: [card] })}
    >
      <Card card={card} />
    </button>
  );
  return (
    <>
      <Camps match={match} tacticsHeld={position.tacticsHeld} note={played}>
        <Attempt match={match} class="deck" {...aimAt(match, "draw troop")}>
          <Stack label={tr("Troops", "部隊")} count={sizeOf(position.stock)} />
        </Attempt>
        {rules.tactics && (
          <Attempt match={match} class="deck" {...aimAt(match, "draw tactic")}>
            <Stack label={tr("Tactics", "戦術")} count={sizeOf(position.tacticsStock)} tactic />
          </Attempt>
        )}
      </Camps>
      <Flags
        match={match}
        flags={position.flags}
        facts={part(scene.facts).flags}
        claimsByHand={rules.manualClaims}
        pickable={open.length > 0 ? target : undefined}
      />
      <Legend match={match} />
    </>
  );
}

/** The tactics at the flags by name, which a small card has no room for, and the discards. */
function Legend({ match }: MatchProps) {
  const { flags, discards } = part(match.scene.value.position);
  const gone = discards?.cards ?? [];
  const tactics = flags.flatMap(({ sides }, flag) =>
    sides
      .flatMap(({ cards }) => cards.filter((card) => faceOf(card).kind === "tactic"))
      .map((card) => ({ card, flag })),
  );
  return (
    <span class="badges legend">
      {tactics.map(({ card, flag }) => (
        <Remark key={card} match={match} text={meaningOf(match, [card])}>
          ⚑{flag} {shortName(card)}
        </Remark>
      ))}
      {gone.length > 0 && (
        <Remark match={match} text={`${discardsName()}: ${gone.map(shortName).join(", ")}`}>
          {discardsName()} {gone.length}
        </Remark>
      )}
    </span>
  );
}

export const battleLineTactics: GameUi = {
  cover: ["R8", "B9", "CAVALRY"],
  manyCards: false,
  Board,
  unit: flagCount,
  arrange: (hand) => sorted(hand),
  isOnBoard: goesToFlag,

  labelOf(move) {
    const { kind } = part(move);
    if (kind.case === "draw") {
      return kind.value.deck === Deck.TACTIC
        ? tr("Draw a tactic", "戦術を引く")
        : tr("Draw a troop", "部隊を引く");
    }
    if (kind.case !== "play" || kind.value.flag !== undefined) return undefined;
    const { card, target } = kind.value;
    return target === undefined
      ? tr(`Play ${shortName(card)}`, `${shortName(card)}を使う`)
      : tr(`Discard ${shortName(target)}`, `${shortName(target)}を捨てる`);
  },

  noteOn(card, match) {
    if (targets(match).length > 0)
      return tr("Tap a card on the table.", "場のカードを選んでください。");
    const { facts, position } = match.scene.value;
    if (part(position).played) return undefined;
    return part(facts).tactics.find((tactic) => tactic.card === card)?.reason;
  },
};
