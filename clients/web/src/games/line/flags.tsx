// The line of flags, which both Battle Lines have.
import {
  type Flag,
  type FlagFacts,
  SideFacts_Formation as Formation,
  type Move,
} from "@cardrules/client";
import type { ComponentChildren } from "preact";
import { Card } from "../../cards/card.tsx";
import { spokenName } from "../../cards/names.ts";
import { tr } from "../../language.ts";
import { Attempt, aimAt, aimChoice } from "../../play/attempt.tsx";
import { flagName, kindName } from "../../play/move-names.ts";
import { Remark } from "../../play/remark.tsx";
import { Seat } from "../../play/seat.tsx";
import { meaningOf } from "../../play/special-cards.ts";
import { cardsIn, typed } from "../../referee/parts.ts";
import { Roving } from "../../widgets/roving.tsx";
import type { MatchProps } from "../game-ui.ts";

export const flagCount = (count: number) => `⚑ ${count}`;
export const goesToFlag = (move: Move) => typed(move).flag !== undefined;

interface Props extends MatchProps {
  flags: Flag[];
  facts: FlagFacts[];
  claimsByHand: boolean | undefined;
  /** Given while a card on the table is to be picked, instead of a flag. */
  pickable?: ((card: string) => ComponentChildren) | undefined;
}

export function Flags(props: Props) {
  const { match, flags } = props;
  const picked = match.choice.value.others;
  const recent = match.scene.value.steps.slice(-4).flatMap((step) => step.events);
  const marked = picked.length > 0 ? picked : recent.flatMap(cardsIn).slice(-1);
  const tallest = Math.max(3, ...flags.flatMap(({ sides }) => sides.map((s) => s.cards.length)));
  return (
    <div class="line">
      <Roving
        class="flags"
        label={tr("Flags", "フラッグ")}
        style={{ "--flags": flags.length, "--tallest": tallest }}
      >
        {flags.map((flag, number) => (
          <Column key={number} {...props} flag={flag} number={number} marked={marked} />
        ))}
      </Roving>
    </div>
  );
}

function Column(props: Props & { flag: Flag; number: number; marked: string[] }) {
  const { match, flag, number, facts, claimsByHand, pickable, marked } = props;
  const { seat } = match.scene.value;
  const [near = [], far = []] = [flag.sides[seat]?.cards, flag.sides[1 - seat]?.cards];
  const about = `${facts[number]?.text} ${meaningOf(match, [...near, ...far])}`.trim();
  const formation = (player: number) => {
    const side = facts[number]?.sides[player];
    return <span class="formation">{side?.formation !== Formation.NOTHING && side?.name}</span>;
  };
  const draw = (cards: string[]) =>
    cards.map((card, place) => (
      <span key={`${card}${place}`} class={marked.includes(card) ? "laid marked" : "laid"}>
        {pickable ? pickable(card) : <Card card={card} />}
      </span>
    ));
  const side = (player: number, cards: string[]) =>
    `${match.name(player)}: ${cards.map(spokenName).join(", ") || tr("no cards", "なし")}`;
  const won = flag.owner === undefined ? undefined : flag.owner === seat ? "near" : "far";
  return (
    <div class="flag" data-player={flag.owner} data-won={won}>
      {formation(1 - seat)}
      {pickable || far.length === 0 ? (
        <div class="side-of-flag far">{draw(far)}</div>
      ) : (
        <Remark match={match} class="side-of-flag far" text={about} label={about}>
          {draw(far)}
        </Remark>
      )}
      {claimsByHand ? (
        <Attempt
          match={match}
          class="pennant"
          label={`${kindName("claim")}: ${flagName(number)}`}
          {...aimAt(match, `claim ${number}`)}
        >
          <Pennant number={number} />
        </Attempt>
      ) : (
        <span class="pennant">
          <Pennant number={number} />
        </span>
      )}
      {pickable ? (
        <div class="side-of-flag near">{draw(near)}</div>
      ) : (
        <Attempt
          match={match}
          class="side-of-flag near"
          label={`${flagName(number)}. ${side(seat, near)}. ${side(1 - seat, far)}`}
          about={() => about}
          {...aimChoice(match, "play", number)}
        >
          {draw(near)}
        </Attempt>
      )}
      {formation(seat)}
    </div>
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

interface CampsProps extends MatchProps {
  tacticsHeld?: number[];
  note?(player: number): string;
  children: ComponentChildren;
}

/** The two players, with the decks between them. */
export function Camps({ match, tacticsHeld, note, children }: CampsProps) {
  const { seat, status } = match.scene.value;
  const camp = (player: number) => (
    <Seat
      match={match}
      player={player}
      score={flagCount(status.scores[player] ?? 0)}
      tactics={tacticsHeld?.[player]}
    >
      {note && <span class="count">{note(player)}</span>}
    </Seat>
  );
  return (
    <div class="camps">
      {camp(1 - seat)}
      <div class="decks">{children}</div>
      {camp(seat)}
    </div>
  );
}
