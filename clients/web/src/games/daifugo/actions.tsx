import {
  DaifugoEffectDue_Effect as Effect,
  DaifugoPosition_Phase as Phase,
} from "@cardrules/client";
import { RANKS } from "../../cards/names.ts";
import { tr } from "../../language.ts";
import type { Scene } from "../../match/scene.ts";
import { Attempt, exactMoves, Readings, withCards } from "../../play/attempt.tsx";
import { Roving } from "../../widgets/roving.tsx";
import type { MatchProps } from "../game-ui.ts";
import { pass } from "../phrases.ts";
import { part } from "./titles.ts";

export const THREE_TO_TWO = [...RANKS.slice(2), "A", "2"];

export const rankName = (rank: string) => (rank === "JK" ? tr("Joker", "ジョーカー") : rank);

/** The kind of move that the view's phase asks for. */
export function verbDue(scene: Scene): "play" | "give" | "discard" | "name" {
  const { phase, effectsDue } = part(scene.position);
  const effect = effectsDue[0]?.effect;
  if (phase === Phase.TAX || effect === Effect.GIVE) return "give";
  if (effect === Effect.DISCARD) return "discard";
  return effect === Effect.NAME ? "name" : "play";
}

export function Actions({ match }: MatchProps) {
  const scene = match.scene.value;
  const verb = match.yourTurn ? verbDue(scene) : "play";
  if (verb === "name") return <Bomb match={match} />;
  const text = {
    play: tr("Play", "出す"),
    give: tr("Give", "渡す"),
    discard: tr("Discard", "捨てる"),
  };
  const moves = exactMoves(match).filter((move) => part(move).kind.case === verb);
  return (
    <>
      <Readings match={match} moves={moves} notation={withCards(match, verb)} text={text[verb]} />
      {verb === "play" && (
        <Attempt
          match={match}
          notation="pass"
          move={scene.legal.find((move) => move.notation === "pass")}
        >
          {pass()}
        </Attempt>
      )}
    </>
  );
}

function Bomb({ match }: MatchProps) {
  const named = match.choice.others.value;
  const listed = match.scene.value.legal
    .map((move) => ({ move, ranks: match.ui.othersOf?.(move) ?? [] }))
    .filter(({ ranks }) => named.every((rank) => ranks.includes(rank)));
  const toggle = (rank: string) =>
    match.choose(
      [],
      named.includes(rank) ? named.filter((other) => other !== rank) : [...named, rank],
    );
  return (
    <>
      <Roving class="ranks" label={tr("Ranks", "数字")}>
        {[...THREE_TO_TWO, "JK"].map((rank) => (
          <button
            key={rank}
            type="button"
            class="button small"
            aria-pressed={named.includes(rank)}
            data-playable={listed.some(({ ranks }) => ranks.includes(rank)) ? "" : undefined}
            onClick={() => toggle(rank)}
          >
            {rankName(rank)}
          </button>
        ))}
      </Roving>
      <Attempt
        match={match}
        notation={["name", ...named].join(" ")}
        move={listed.find(({ ranks }) => ranks.length === named.length)?.move}
      >
        {tr("Name", "指定する")}
      </Attempt>
    </>
  );
}
