import {
  type Flag,
  type FlagFacts,
  SideFacts_Formation as Formation,
  type ScenePile,
} from "@cardrules/client";
import { Card } from "../cards/card.tsx";
import { spokenName } from "../cards/names.ts";
import { Attempt, aimAt, attemptOf } from "../felt/attempt.tsx";
import { Remark } from "../felt/remark.tsx";
import { cardsIn } from "../parts.ts";
import { meaningOf } from "../special-cards.ts";
import type { Table, TableProps } from "../table.ts";
import { Roving } from "../widgets/roving.tsx";
import { titled, tr } from "../words.ts";

/** What the views of both games have. */
export function lineOf({ sight: { view, facts } }: Table) {
  return {
    flags: (view.game.value as { flags: Flag[] }).flags,
    facts: (facts.game.value as { flags: FlagFacts[] }).flags,
  };
}

export function sideOf(table: Table, flag: number, player: number): ScenePile {
  return table.pile(`flags.${flag}.${player}`);
}

export function Flags({ table }: TableProps) {
  const { flags } = lineOf(table);
  const { earlier, events } = table.sight;
  const picked = table.choice.others;
  const marked = picked.length > 0 ? picked : [...earlier, ...events].flatMap(cardsIn).slice(-1);
  const tallest = Math.max(3, ...flags.flatMap(({ sides }) => sides.map((s) => s.cards.length)));
  return (
    <div class="line">
      <Roving
        class="flags"
        label={tr("Flags", "フラッグ")}
        style={{ "--flags": flags.length, "--tallest": tallest }}
      >
        {flags.map((flag, number) => (
          <Column key={number} table={table} flag={flag} number={number} marked={marked} />
        ))}
      </Roving>
    </div>
  );
}

interface Props extends TableProps {
  flag: Flag;
  number: number;
  marked: string[];
}

function Column({ table, flag, number, marked }: Props) {
  const { sight } = table;
  const { seat } = sight;
  const facts = lineOf(table).facts[number];
  const [near, far] = [sideOf(table, number, seat), sideOf(table, number, 1 - seat)];
  const about = `${facts?.text} ${meaningOf(sight, [...near.cards, ...far.cards])}`.trim();
  const isPicking = table.yourTurn && table.offers.targets.length > 0;
  const formation = (player: number) => {
    const side = facts?.sides[player];
    return <Caption text={side?.formation === Formation.NOTHING ? "" : (side?.name ?? "")} />;
  };
  const draw = ({ cards }: ScenePile) =>
    cards.map((card, place) => (
      <span key={`${card}${place}`} class={marked.includes(card) ? "laid marked" : "laid"}>
        {isPicking ? <Target table={table} card={card} /> : <Card card={card} />}
      </span>
    ));
  const side = (player: number, { cards }: ScenePile) =>
    titled(table.name(player), cards.map(spokenName).join(", ") || tr("no cards", "なし"));
  const won = flag.owner === undefined ? undefined : flag.owner === seat ? "near" : "far";
  const claim = sight.moves.find(({ pile, cards }) => pile === near.id && cards.length === 0);
  return (
    <div class="flag" data-player={flag.owner} data-won={won}>
      {formation(1 - seat)}
      {isPicking || far.cards.length === 0 ? (
        <div class="side-of-flag far" data-pile={far.id}>
          {draw(far)}
        </div>
      ) : (
        <Remark
          table={table}
          class="side-of-flag far"
          data-pile={far.id}
          text={about}
          label={about}
        >
          {draw(far)}
        </Remark>
      )}
      {claim ? (
        <Attempt table={table} class="pennant" label={claim.label} move={claim}>
          <Pennant number={number} />
        </Attempt>
      ) : (
        <span class="pennant">
          <Pennant number={number} />
        </span>
      )}
      {isPicking ? (
        <div class="side-of-flag near">{draw(near)}</div>
      ) : (
        <Attempt
          class="side-of-flag near"
          data-pile={near.id}
          label={`${near.groupLabel}. ${side(seat, near)}. ${side(1 - seat, far)}`}
          {...aimAt(table, near.id, () => about, attemptOf(table, "play", number))}
        >
          {draw(near)}
        </Attempt>
      )}
      {formation(seat)}
    </div>
  );
}

/** A formation's name, a word to a line. A word that is too long for its flag is made to fit. */
function Caption({ text }: { text: string }) {
  const words = text.split(/ |(?<=ストレート)(?=.)/);
  const widest = Math.max(1, ...words.map((word) => word.replace(/[^ -~]/g, "xx").length));
  return (
    <span class="formation" style={{ "--letters": widest }}>
      {words.map((word) => (
        <span key={word}>{word} </span>
      ))}
    </span>
  );
}

/** A card on the table, while the chosen tactic needs one. */
function Target({ table, card }: TableProps & { card: string }) {
  const isOpen = table.offers.targets.includes(card);
  return (
    <button
      type="button"
      class="target"
      data-playable={isOpen ? "" : undefined}
      aria-disabled={!isOpen}
      onClick={() => isOpen && table.choose({ ...table.choice, others: [card] }, table.touched)}
    >
      <Card card={card} />
    </button>
  );
}

function Pennant({ number }: { number: number }) {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <path class="pole" d="M8 4v33M3 37h10" />
      <path class="cloth" d="M9 5q7-3 14 0t14 0v20q-7 3-14 0t-14 0z" />
      <text x="23" y="21.5">
        {number}
      </text>
    </svg>
  );
}
