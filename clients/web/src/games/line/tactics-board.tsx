import type { Move } from "@cardrules/client";
import { Card } from "../../cards/card.tsx";
import { shortName } from "../../cards/names.ts";
import { Spread, Stack } from "../../cards/piles.tsx";
import { tr } from "../../language.ts";
import type { Match } from "../../match/match.ts";
import { latestEvents } from "../../match/scene.ts";
import { Attempt, exactMoves, withCards } from "../../play/attempt.tsx";
import type { MatchProps } from "../game-ui.ts";
import { discards } from "../phrases.ts";
import { partFor, sizeOf } from "../pick.ts";
import { claimsOf, listedAim, PassAndEnd } from "./common.tsx";
import { type Aim, Camps, Flags } from "./flags.tsx";

export const part = partFor("battleLineTactics");

/** The tactics whose notation names a card on the table. */
const TARGETING = ["REDEPLOY", "DESERTER", "TRAITOR"];

export function targetOf(move: Move): string | undefined {
  const { kind } = part(move);
  return kind.case === "play" ? kind.value.target : undefined;
}

export function wantsTarget({ choice, scene }: Match): boolean {
  const targeting = TARGETING.includes(choice.cards.value[0] ?? "");
  return targeting && choice.others.value.length === 0 && !part(scene.value.position).played;
}

function aim(match: Match, verb: string, ...rest: (string | number)[]): Aim {
  const notation = withCards(match, verb, ...rest);
  return { notation, move: exactMoves(match).find((move) => move.notation === notation) };
}

export function Board({ match }: MatchProps) {
  const scene = match.scene.value;
  const [position, rules] = [part(scene.position), part(scene.rules)];
  const picked = match.choice.others.value;
  const latest = scene.steps.slice(-2).flatMap((step) => step.events);
  const marked = (position.played ? latestEvents(scene) : latest).flatMap((event) => {
    const { kind } = part(event);
    return kind.case === "cardPlayed" || kind.case === "cardMoved" ? [kind.value.card] : [];
  });
  const played = (player: number) => {
    const count = position.tacticsPlayed[player] ?? 0;
    return rules.tactics ? tr(`Tactics played: ${count}`, `使った戦術：${count}`) : "";
  };
  const gone = position.discards?.cards ?? [];
  return (
    <>
      <Camps match={match} tacticsHeld={position.tacticsHeld} note={played}>
        <Attempt match={match} class="deck" {...listedAim(match, "draw troop")}>
          <Stack label={tr("Troops", "部隊")} count={sizeOf(position.stock)} />
        </Attempt>
        {rules.tactics && (
          <Attempt match={match} class="deck" {...listedAim(match, "draw tactic")}>
            <Stack label={tr("Tactics", "戦術")} count={sizeOf(position.tacticsStock)} tactic />
          </Attempt>
        )}
        {gone.length > 0 && (
          <span class="stack">
            <Spread cards={gone} />
            <span class="caption">{discards()}</span>
          </span>
        )}
      </Camps>
      <Flags
        match={match}
        flags={position.flags}
        playAt={(flag) => aim(match, "play", ...picked, flag)}
        claimAt={claimsOf(match, rules.manualClaims)}
        pickable={wantsTarget(match) ? (card) => <Target match={match} card={card} /> : undefined}
        marked={picked.length > 0 ? picked : marked.slice(-1)}
      />
    </>
  );
}

function Target({ match, card }: MatchProps & { card: string }) {
  const { cards, moves } = match.choice;
  if (cards.value[0] === "DESERTER") {
    return (
      <Attempt match={match} class="target" {...aim(match, "play", card)}>
        <Card card={card} />
      </Attempt>
    );
  }
  return (
    <button
      type="button"
      class="target"
      data-playable={moves.value.some((move) => targetOf(move) === card) ? "" : undefined}
      onClick={() => match.choose(cards.value, [card])}
    >
      <Card card={card} />
    </button>
  );
}

export function Actions({ match }: MatchProps) {
  const [[card], [target]] = [match.choice.cards.value, match.choice.others.value];
  const { legal, position } = match.scene.value;
  const draws = legal.filter((move) => part(move).kind.case === "draw");
  return (
    <>
      {draws.map((move) => (
        <Attempt key={move.notation} match={match} move={move} notation={move.notation}>
          {match.ui.describeMove(move)}
        </Attempt>
      ))}
      {legal.some((move) => part(move).kind.case === "return") && (
        <Attempt match={match} {...aim(match, "return")}>
          {tr("Put back", "山札に戻す")}
        </Attempt>
      )}
      {card === "SCOUT" && !part(position).played && (
        <Attempt match={match} {...aim(match, "play")}>
          {tr("Play Scout", "偵察を使う")}
        </Attempt>
      )}
      {card === "REDEPLOY" && target && (
        <Attempt match={match} {...aim(match, "play", target, "discard")}>
          {tr(`Discard ${shortName(target)}`, `${shortName(target)}を捨てる`)}
        </Attempt>
      )}
      <PassAndEnd match={match} />
    </>
  );
}
