// What the element is given, and what it emits.
import {
  type Event,
  EventSchema,
  type Facts,
  fromJson,
  type GameInfo,
  GameInfoSchema,
  type JsonValue,
  type Move,
  MoveSchema,
  type Position,
  PositionSchema,
  type Rules,
  RulesSchema,
  type Scene,
  type Status,
  StatusSchema,
} from "@cardrules/client";

/** A message of the client's, or its JSON. */
type Given<Message> = Message | JsonValue | undefined;

export interface TableProperties {
  /** One reader's view, asked for with `explain` and `withScene`. */
  view: Given<Position>;
  status: Given<Status>;
  /** The reader. Undefined for a spectator. */
  player: number | undefined;
  /** The reader's legal moves. */
  moves: Given<Move>[] | undefined;
  /** The events of the change that led to this view. */
  events: Given<Event>[] | undefined;
  /** The events before those, since the reader last moved. */
  earlier: Given<Event>[] | undefined;
  /** By player, as sent in `playerNames`. */
  names: string[] | undefined;
  /** Whose side of the table is nearest. Default: the reader's, or player 0's. */
  seat: number | undefined;
  /** From ListGames. With `rules`, it lets a special card say what it does. */
  game: Given<GameInfo>;
  /** From GetView. */
  rules: Given<Rules>;
  /** A sentence to show until the next tap, such as why a move failed. It unlocks the hand. */
  notice: string | undefined;
  /** One of `moves`, to point out. */
  hint: Given<Move>;
}

export interface TableEvents {
  /** The reader has chosen a legal move. */
  move: CustomEvent<{ notation: string; move: Move }>;
  /** The reader has tried something else. ValidateMove can say why it is refused. */
  attempt: CustomEvent<{ notation: string }>;
  /** The cards of a new view have come to rest. */
  settled: CustomEvent<undefined>;
  /** The reader has closed a deal's result. */
  dismiss: CustomEvent<undefined>;
}

type Schema = Parameters<typeof fromJson>[0];

function message<S extends Schema>(schema: S) {
  return (given: unknown) => {
    if (given === undefined || given === null) return undefined;
    const isMessage = (given as { $typeName?: string }).$typeName === schema.typeName;
    if (isMessage) return given as ReturnType<typeof fromJson<S>>;
    // A newer service may send more than this version knows.
    return fromJson(schema, given as JsonValue, { ignoreUnknownFields: true });
  };
}

function messages<S extends Schema>(schema: S) {
  return (given: unknown) =>
    ((given ?? []) as unknown[]).flatMap((item) => message(schema)(item) ?? []);
}

const playerNumber = (given: unknown) =>
  given === undefined || given === null ? undefined : Number(given);

/** How each property is read. */
export const READERS = {
  view: message(PositionSchema),
  status: message(StatusSchema),
  player: playerNumber,
  moves: messages(MoveSchema),
  events: messages(EventSchema),
  earlier: messages(EventSchema),
  names: (given: unknown) => ((given ?? []) as unknown[]).map(String),
  seat: playerNumber,
  game: message(GameInfoSchema),
  rules: message(RulesSchema),
  notice: (given: unknown) => String(given ?? ""),
  hint: message(MoveSchema),
} satisfies Record<keyof TableProperties, unknown>;

export type Property = keyof typeof READERS;
export type Read = { [Name in Property]: ReturnType<(typeof READERS)[Name]> };

/** The properties, once they are enough to draw a game. */
export interface Sight extends Read {
  view: Position;
  status: Status;
  seat: number;
  scene: Scene;
  facts: Facts;
}

/** Undefined until there is a view. */
export function sightOf(read: Read): Sight | undefined {
  const { view, status, seat = read.player ?? 0 } = read;
  if (!view || !status) return undefined;
  const { scene, facts } = view;
  if (!scene || !facts) {
    throw new Error(
      "<cardrules-table> needs a view that was asked for with explain and withScene.",
    );
  }
  return { ...read, view, status, seat, scene, facts };
}
