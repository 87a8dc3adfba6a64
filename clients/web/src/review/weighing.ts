// Asks the referee what each of a player's moves in a record was worth.

import { historyFor } from "../match/progress.ts";
import { type Setup, wording } from "../match/setup.ts";
import { referee } from "../referee/client.ts";
import { STRENGTHS, settings } from "../settings.ts";

/** One of the player's turns. Values are expected shares of the deal, from 0 to 1. */
export interface Turn {
  /** How many moves came before it. */
  moveCount: number;
  /** The value of the move that was made. */
  value: number;
  /** How much more the best move was worth. */
  cost: number;
  isCertain: boolean;
  played: string;
  better: string;
}

/** A smaller cost than this may be the luck of the search's guesses. */
const LEAST_COST = 0.08;
const MOST_MARKED = 3;

/** Tells `onProgress` of the turns so far, and of how many there will be. */
export async function weighTurns(
  setup: Setup,
  player: number,
  onProgress: (turns: Turn[], total: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const { record } = setup;
  const words = wording(setup);
  const [opening, { steps }] = await Promise.all([
    referee.replay({ record, moveCount: 0 }, { signal }),
    referee.replay({ record, withSteps: true, withStates: true }, { signal }),
  ]);
  const own = steps
    .map((step, moveCount) => ({ ...step, moveCount }))
    .filter((step) => step.player === player && !["resign", "timeout"].includes(step.notation));
  const budget = Math.max(STRENGTHS.normal, STRENGTHS[settings.value.strength]);
  let turns: Turn[] = [];
  onProgress(turns, own.length);
  for (const { notation, moveCount } of own) {
    const asked = { state: steps[moveCount - 1]?.state ?? opening.state, player, ...words };
    const weighing = { ...asked, budget, seed: BigInt(moveCount), compare: { notation } };
    const history = historyFor([opening, ...steps.slice(0, moveCount)]);
    const { candidates } = await referee.suggestMove({ ...weighing, history }, { signal });
    const [best, played] = [candidates[0], candidates.at(-1)];
    if (!best || !played) continue;
    const cost = best.value - played.value;
    const { moves } =
      cost < LEAST_COST
        ? { moves: [] }
        : await referee.legalMoves({ ...asked, withScene: true }, { signal });
    const label = (text = "") => moves.find((move) => move.notation === text)?.label ?? text;
    const isCertain = best.isCertain && played.isCertain;
    const named = { played: label(notation), better: label(best.move?.notation) };
    turns = [...turns, { moveCount, value: played.value, cost, isCertain, ...named }];
    onProgress(turns, own.length);
  }
}

/** The costliest first. */
export function costliest(turns: Turn[]): Turn[] {
  const costly = turns.filter(({ cost }) => cost >= LEAST_COST);
  return costly.sort((one, other) => other.cost - one.cost).slice(0, MOST_MARKED);
}
