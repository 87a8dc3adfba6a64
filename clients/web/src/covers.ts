import type { GameInfo } from "@cardrules/client";

const COVERS: Record<string, string[]> = {
  battleLine: ["9H", "10H", "JH"],
  battleLineTactics: ["R8", "B9", "CAVALRY"],
  sevenBridge: ["7C", "7D", "7S"],
  daifugo: ["2S", "KH", "JK"],
  yubokumin: ["QS", "5D", "KS"],
};
const USUAL_PLAYERS: Record<string, number> = { sevenBridge: 3, daifugo: 4 };

/** The cards on a game's tile. */
export function coverOf({ jsonName }: GameInfo): string[] {
  return COVERS[jsonName] ?? ["AC", "AH", "AS"];
}

export function usualPlayers({ jsonName, minPlayers }: GameInfo): number {
  return USUAL_PLAYERS[jsonName] ?? minPlayers;
}
