import type { Move } from "@cardrules/client";
import { rankName } from "../cards/names.ts";
import { choiceFor, needsNoChoice, sizeOfChoice } from "../choice.ts";
import type { Table, TableProps } from "../table.ts";
import { Roving } from "../widgets/roving.tsx";
import { tr } from "../words.ts";
import { Attempt, attemptOf, cannotBeUsed } from "./attempt.tsx";

/** The row of buttons under the hand. */
export function Actions({ table }: TableProps) {
  const { buttons, standing, awaitsChoice } = table.offers;
  return (
    <div class="actions">
      {awaitsChoice && <Unfinished table={table} />}
      {buttons.map((move) => buttonOf(table, move))}
      {standing.map((move) => buttonOf(table, move, awaitsChoice || buttons.length > 0))}
    </div>
  );
}

function buttonOf(table: Table, move: Move, isLesser = false) {
  return (
    <Attempt
      key={move.notation}
      table={table}
      move={move}
      class={isLesser ? "button lesser" : "button"}
    >
      {move.label ?? move.notation}
    </Attempt>
  );
}

/** Stands where a move's button will, and says what the choice lacks. */
function Unfinished({ table }: TableProps) {
  const { choice, offers, sight, board } = table;
  const size = sizeOfChoice(choice);
  const missing = Math.min(...offers.reachable.map((move) => sizeOfChoice(choiceFor(move)) - size));
  if (offers.reachable.length > 0) {
    return (
      <span class="button unfinished">
        {size === 0
          ? tr("Nothing chosen", "未選択")
          : tr(`Choose ${missing} more`, `あと${missing}${choice.cards[0] ? "枚" : "つ"}選ぶ`)}
      </span>
    );
  }
  const listed = sight.moves.find((move) => !needsNoChoice(move))?.notation.split(" ")[0];
  const tried = attemptOf(table, board.verbOfSeveral?.(sight) ?? `${listed}`);
  return (
    <Attempt table={table} move={undefined} otherwise={() => table.attempt(tried, cannotBeUsed)}>
      {tr("Why not?", "使えない理由")}
    </Attempt>
  );
}

const ranksOf = (moves: Move[]) => [
  ...new Set(moves.map(choiceFor).flatMap(({ cards, others }) => (cards[0] ? [] : others))),
];

/** Above the hand: the ranks that a move can name, or more moves than the row has room for. */
export function Tray({ table }: TableProps) {
  const { sight, offers, choice } = table;
  const ranks = ranksOf(sight.moves);
  if (ranks.length + offers.tray.length === 0) return null;
  const possible = ranksOf(offers.reachable);
  const named = choice.others;
  const toggle = (rank: string) =>
    table.choose({
      cards: [],
      others: named.includes(rank) ? named.filter((other) => other !== rank) : [...named, rank],
    });
  return (
    <Roving class="tray" label={tr("Choices", "選択肢")}>
      {ranks.map((rank) => (
        <button
          key={rank}
          type="button"
          class="button"
          aria-pressed={named.includes(rank)}
          data-playable={table.yourTurn && possible.includes(rank) ? "" : undefined}
          onClick={() => toggle(rank)}
        >
          {rankName(rank)}
        </button>
      ))}
      {offers.tray.map((move) => buttonOf(table, move))}
    </Roving>
  );
}
