import type { GameInfo } from "@cardrules/client";
import { referee } from "../referee/client.ts";
import { recordOf } from "./saving.ts";
import { loadScene, type Scene, type Setup, type Step } from "./scene.ts";

export interface Opening {
  info: GameInfo;
  setup: Setup;
  scene: Scene;
}

/** The page chooses the seed, because a record needs it. */
export function randomSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}

export async function deal(info: GameInfo, setup: Setup, signal: AbortSignal): Promise<Opening> {
  const { game, players, preset, rules, seed } = setup.record;
  const request = { game, players, preset, rules, seed };
  const { state, status, events } = await referee.newGame(request, { signal });
  const scene = await loadScene(setup, { state, status, steps: [{ events }] }, undefined, signal);
  return { info, setup, scene };
}

export async function reopen(
  info: GameInfo,
  setup: Setup,
  steps: Step[],
  signal: AbortSignal,
): Promise<Opening> {
  const { state, status } = await referee.replay({ record: recordOf(setup, steps) }, { signal });
  const played = steps.slice(0, (status?.revision ?? 0) + 1);
  const scene = await loadScene(setup, { state, status, steps: played }, undefined, signal);
  return { info, setup, scene };
}
