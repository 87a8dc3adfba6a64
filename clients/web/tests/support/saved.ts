export interface Table {
  game: string;
  players: number;
  seed?: number;
  preset?: string;
  rules?: object;
  /** The options of house rules from packages. */
  extra?: object;
  carryOver?: object;
  position?: object;
  moves?: string[];
  passAndPlay?: boolean;
}

/** A game as the page saves one: its id, and what to put in storage under which key. */
export function saved(table: Table) {
  const { game, players, seed, preset, rules, extra, carryOver, position, moves, passAndPlay } =
    table;
  const jsonName = game.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const key = game === "hearts" ? "custom" : jsonName;
  const record = {
    version: 2,
    game,
    players,
    seed: seed?.toString(),
    preset,
    rules: rules && { [key]: rules, extra },
    carryOver,
    position: position && { [key]: position },
    moves,
  };
  const id = crypto.randomUUID();
  const mode = passAndPlay ? "passAndPlay" : "computer";
  const text = JSON.stringify({ id, record, mode, names: Array(players).fill(""), seen: 0 });
  return { id, key: `cardrules.match.${id}`, text };
}

export const pile = (cards: string) => ({ cards: cards.split(" ") });
