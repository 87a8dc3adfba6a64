import type { Flag, Move } from "@cardrules/client";
import type { ComponentChildren } from "preact";
import { Card } from "../../cards/card.tsx";
import { spokenName } from "../../cards/names.ts";
import { tr } from "../../language.ts";
import type { Match } from "../../match/match.ts";
import { Attempt } from "../../play/attempt.tsx";
import { Seat } from "../../play/seat.tsx";
import { Roving } from "../../widgets/roving.tsx";

export interface Aim {
  move: Move | undefined;
  notation: string | undefined;
}

interface Props {
  match: Match;
  flags: Flag[];
  /** What a tap on the near side of a flag sends. */
  playAt(flag: number): Aim;
  /** What a tap on the flag itself sends, where claims are made by hand. */
  claimAt: ((flag: number) => Aim) | undefined;
  /** Given while a card on the table is to be picked, instead of a flag. */
  pickable?: ((card: string) => ComponentChildren) | undefined;
  /** Cards to stand out: the latest played, or the one picked. */
  marked: string[];
}

export function Flags(props: Props) {
  return (
    <Roving class="flags" label={tr("Flags", "フラッグ")} style={{ "--flags": props.flags.length }}>
      {props.flags.map((flag, number) => (
        <Column key={number} {...props} flag={flag} number={number} />
      ))}
    </Roving>
  );
}

function Column({
  match,
  flag,
  number,
  playAt,
  claimAt,
  pickable,
  marked,
}: Props & { flag: Flag; number: number }) {
  const { seat } = match.scene.value;
  const [near = [], far = []] = [flag.sides[seat]?.cards, flag.sides[1 - seat]?.cards];
  const draw = (cards: string[]) =>
    cards.map((card, place) => (
      <span key={`${card}${place}`} class={marked.includes(card) ? "laid marked" : "laid"}>
        {pickable ? pickable(card) : <Card card={card} />}
      </span>
    ));
  const side = (player: number, cards: string[]) =>
    `${match.name(player)}: ${cards.map(spokenName).join(", ") || tr("no cards", "なし")}`;
  const holder = flag.owner === undefined ? "" : match.name(flag.owner);
  const title =
    tr(`Flag ${number}`, `フラッグ${number}`) +
    (holder && tr(`, held by ${holder}`, `、${holder}が獲得`));
  const pennant = (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <path class="pole" d="M8 4v33M3 37h10" />
      <path class="cloth" d="M9 5q7-3 14 0t14 0v20q-7 3-14 0t-14 0z" />
      <text x="23" y="20.5">
        {number}
      </text>
    </svg>
  );
  const won = flag.owner === undefined ? undefined : flag.owner === seat ? "near" : "far";
  return (
    <div class="flag" data-player={flag.owner} data-won={won}>
      <div class="side-of-flag far">{draw(far)}</div>
      {claimAt ? (
        <Attempt
          match={match}
          class="pennant"
          label={`${tr("Claim", "獲得を宣言")}: ${title}`}
          {...claimAt(number)}
        >
          {pennant}
        </Attempt>
      ) : (
        <span class="pennant">{pennant}</span>
      )}
      {pickable ? (
        <div class="side-of-flag near">{draw(near)}</div>
      ) : (
        <Attempt
          match={match}
          class="side-of-flag near"
          label={`${title}. ${side(seat, near)}. ${side(1 - seat, far)}`}
          {...playAt(number)}
        >
          {draw(near)}
        </Attempt>
      )}
    </div>
  );
}

interface HeadProps {
  match: Match;
  tacticsHeld?: number[];
  note?(player: number): string;
  children: ComponentChildren;
}

/** The two players, with the decks between them. */
export function Camps({ match, tacticsHeld, note, children }: HeadProps) {
  const { seat, status } = match.scene.value;
  const camp = (player: number) => (
    <Seat
      match={match}
      player={player}
      score={`⚑ ${status.scores[player]}`}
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
