import { daifugo } from "./daifugo/index.ts";
import type { GameUi } from "./game-ui.ts";
import { battleLine } from "./line/battle-line.tsx";
import { battleLineTactics } from "./line/tactics.ts";
import { sevenBridge } from "./seven-bridge/index.ts";
import { yubokumin } from "./yubokumin/index.ts";

/** By the id that ListGames gives. The table offers only the games that are here. */
export const GAMES: Record<string, GameUi> = {
  battle_line: battleLine,
  seven_bridge: sevenBridge,
  daifugo,
  yubokumin,
  battle_line_tactics: battleLineTactics,
};
