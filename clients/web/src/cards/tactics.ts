import { tr } from "../language.ts";

interface Tactic {
  name(): string;
  /** Strokes in a 40 × 40 box. */
  emblem: string;
}

const tactic = (name: [string, string], emblem: string): Tactic => ({
  name: () => tr(...name),
  emblem,
});

/** What is printed on each card. What it does comes from the referee. */
export const TACTICS: Record<string, Tactic> = {
  ALEXANDER: tactic(["Alexander", "アレクサンダー"], "M6 30 4 11l9 8 7-13 7 13 9-8-2 19zM7 35h26"),
  DARIUS: tactic(["Darius", "ダリウス"], "M9 30 6 9h6v6h5V6h6v9h5V9h6l-3 21zM9 35h22M20 21v3"),
  CAVALRY: tactic(
    ["Cavalry", "援軍騎兵"],
    "M11 36c0-8 8-10 8-16l-9 4-4-5L17 8l1-5 5 4c10 3 11 17 9 29zM18 13v.5",
  ),
  SHIELD: tactic(["Shield", "盾"], "M20 4 6 9v11c0 8 6 14 14 17 8-3 14-9 14-17V9zM20 4v33M6 18h28"),
  FOG: tactic(["Fog", "霧"], "M10 10h22M4 17h24M33 17h3M12 24h24M4 24h3M7 31h22"),
  MUD: tactic(
    ["Mud", "泥濘"],
    "M4 26q4-5 8 0t8 0 8 0 8 0M4 34q4-5 8 0t8 0 8 0 8 0M12 8l-2 8M22 4l-3 12M31 8l-2 8",
  ),
  SCOUT: tactic(["Scout", "偵察"], "M2 20Q20 0 38 20 20 40 2 20zM20 14a6 6 0 1 0 .1 0z"),
  REDEPLOY: tactic(["Redeploy", "再配置"], "M5 13h29M27 6l7 7-7 7M35 28H6M13 21l-7 7 7 7"),
  DESERTER: tactic(["Deserter", "脱走"], "M23 12V5H6v30h17v-7M15 20h21M30 14l6 6-6 6"),
  TRAITOR: tactic(["Traitor", "裏切り"], "M8 35V16a10 10 0 0 1 20 0v18M20 26l8 8 8-8"),
};
