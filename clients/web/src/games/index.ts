import type { GameInfo } from "@cardrules/client";
import { daifugo } from "./daifugo.tsx";
import type { GameUi } from "./game-ui.ts";
import { battleLine } from "./line/battle-line.tsx";
import { battleLineTactics } from "./line/tactics.tsx";
import { plain } from "./plain.tsx";
import { sevenBridge } from "./seven-bridge.tsx";
import { yubokumin } from "./yubokumin.tsx";

const BY_JSON_NAME: Record<string, GameUi> = {
  battleLine,
  sevenBridge,
  daifugo,
  yubokumin,
  battleLineTactics,
};

/** A game without a board of its own, such as a plug-in's, gets the plain one. */
export function uiOf({ jsonName }: GameInfo): GameUi {
  return BY_JSON_NAME[jsonName] ?? plain;
}
