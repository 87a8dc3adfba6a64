// The board of a game that the table has never heard of. It shows whatever the view holds.
import { Backs, Spread } from "../cards/piles.tsx";
import { dealName, points } from "../language.ts";
import type { Match } from "../match/match.ts";
import { asWords } from "../play/move-names.ts";
import { Badges, othersInOrder, Seat } from "../play/seat.tsx";
import { partFor } from "../referee/parts.ts";
import type { GameUi, MatchProps } from "./game-ui.ts";

const part = partFor("custom");

/** Fields that the seats and the hand show already. */
const SHOWN_ELSEWHERE = ["hands", "scores", "deal", "turn", "received", "receiver", "seating"];
/** Of a long pile, only the latest cards are shown. */
const MOST_CARDS = 13;

type Cards = { cards: string[]; hidden?: number };

function isPile(value: unknown): value is Cards {
  return Array.isArray((value as Cards | null)?.cards);
}

function isPileEach(value: unknown, players: number): value is Cards[] {
  return Array.isArray(value) && value.length === players && value.every(isPile);
}

/** "Hearts broken", "Leader: 2". Nothing for a field that is off, empty or has parts of its own. */
function inWords([name, value]: [string, unknown]): string | undefined {
  if (value === true) return asWords(name);
  const items = [value].flat();
  if (!items.every((item) => typeof item === "number" || typeof item === "string"))
    return undefined;
  const text = items.map((item) => asWords(`${item}`)).join(" ");
  return text && `${asWords(name)}: ${text}`;
}

function fieldsOf({ scene }: Match): [string, unknown][] {
  const fields = Object.entries(part(scene.value.position));
  return fields.filter(([name]) => !SHOWN_ELSEWHERE.includes(name));
}

function Pile({ name, pile: { cards, hidden = 0 } }: { name: string; pile: Cards }) {
  if (cards.length + hidden === 0) return null;
  return (
    <span class="stack">
      {cards.length > 0 ? <Spread cards={cards.slice(-MOST_CARDS)} /> : <Backs count={hidden} />}
      <span class="caption">
        {asWords(name)} {cards.length > MOST_CARDS && <b>{cards.length}</b>}
      </span>
    </span>
  );
}

function Board({ match }: MatchProps) {
  const { position, facts, status, seat } = match.scene.value;
  const players = [...status.scores.keys()];
  const { deal, seating = players } = part(position) as { deal?: number; seating?: number[] };
  const fields = fieldsOf(match);
  const place = (player: number) => (
    <Seat key={player} match={match} player={player} score={points(status.scores[player])}>
      {fields.map(
        ([name, value]) =>
          isPileEach(value, players.length) && (
            <Pile key={name} name={name} pile={value[player] as Cards} />
          ),
      )}
    </Seat>
  );
  const told = facts.game.case === "custom" ? Object.entries(facts.game.value) : [];
  const notes = [...fields, ...told.filter(([name]) => name !== "hand")].map(inWords);
  return (
    <>
      <div class="opponents">{othersInOrder(seating, seat).map(place)}</div>
      <div class="ring">
        <Badges texts={[deal === undefined ? undefined : dealName(deal), ...notes]} />
        <div class="piles">
          {fields.map(
            ([name, value]) => isPile(value) && <Pile key={name} name={name} pile={value} />,
          )}
        </div>
      </div>
      {place(seat)}
    </>
  );
}

export const plain: GameUi = { cover: ["AC", "AH", "AS"], manyCards: true, Board };
