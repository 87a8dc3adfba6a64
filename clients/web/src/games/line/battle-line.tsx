import { sorted } from "../../cards/names.ts";
import { Stack } from "../../cards/piles.tsx";
import { stockName } from "../../language.ts";
import { partFor, sizeOf } from "../../referee/parts.ts";
import type { GameUi, MatchProps } from "../game-ui.ts";
import { Camps, Flags, flagCount, goesToFlag } from "./flags.tsx";

const part = partFor("battleLine");

function Board({ match }: MatchProps) {
  const { position, facts, rules } = match.scene.value;
  return (
    <>
      <Camps match={match}>
        <Stack label={stockName()} count={sizeOf(part(position).stock)} />
      </Camps>
      <Flags
        match={match}
        flags={part(position).flags}
        facts={part(facts).flags}
        claimsByHand={part(rules).manualClaims}
      />
    </>
  );
}

export const battleLine: GameUi = {
  cover: ["9H", "10H", "JH"],
  manyCards: false,
  Board,
  unit: flagCount,
  arrange: (hand) => sorted(hand),
  isOnBoard: goesToFlag,
};
