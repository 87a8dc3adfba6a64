import { battleLine } from "./battle-line.tsx";
import type { Board } from "./board.ts";
import { daifugo } from "./daifugo.tsx";
import { plain } from "./plain.tsx";
import { sevenBridge } from "./seven-bridge.tsx";
import { yubokumin } from "./yubokumin.tsx";

const BY_JSON_NAME: Record<string, Board> = {
  battleLine,
  battleLineTactics: battleLine,
  sevenBridge,
  daifugo,
  yubokumin,
};

/** A game without a board of its own, such as a plug-in's, is drawn from its scene alone. */
export function boardOf(jsonName = ""): Board {
  return BY_JSON_NAME[jsonName] ?? plain;
}
