// What the two Battle Lines share, besides the flags.
import type { BattleLineEvent, BattleLineTacticsEvent, Move } from "@cardrules/client";
import { shortName } from "../../cards/names.ts";
import { tr } from "../../language.ts";
import type { Match } from "../../match/match.ts";
import { Attempt } from "../../play/attempt.tsx";
import type { MatchProps, Namer } from "../game-ui.ts";
import { pass, passed, started, won } from "../phrases.ts";
import type { Aim } from "./flags.tsx";

export function listedAim(match: Match, notation: string): Aim {
  return { notation, move: match.scene.value.legal.find((move) => move.notation === notation) };
}

export function claimsOf(match: Match, manual: boolean | undefined) {
  return manual ? (flag: number) => listedAim(match, `claim ${flag}`) : undefined;
}

export const endTurn = () => tr("End turn", "手番を終える");
export const claim = (flag: number) => tr(`Claim flag ${flag}`, `フラッグ${flag}の獲得を宣言`);
export const toFlag = (card: string, flag: number | undefined) =>
  tr(`${shortName(card)} to flag ${flag}`, `${shortName(card)}をフラッグ${flag}へ`);
export const chooseFlag = () => tr("Choose a flag for it.", "置くフラッグを選んでください。");

export function mayClaim(moves: Move[]): string {
  return moves.some((move) => move.notation.startsWith("claim"))
    ? tr(" You may claim a shining flag.", "光っているフラッグは獲得を宣言できます。")
    : "";
}

export function PassAndEnd({ match }: MatchProps) {
  const end = listedAim(match, "end");
  return (
    <>
      <Attempt match={match} {...listedAim(match, "pass")}>
        {pass()}
      </Attempt>
      {end.move && (
        <Attempt match={match} {...end}>
          {endTurn()}
        </Attempt>
      )}
    </>
  );
}

export function describeLineEvent(
  kind: (BattleLineEvent | BattleLineTacticsEvent)["kind"] | undefined,
  name: Namer,
): string | undefined {
  switch (kind?.case) {
    case "dealt":
      return started(name(kind.value.player));
    case "cardPlayed": {
      const [who, card, flag] = [
        name(kind.value.player),
        shortName(kind.value.card),
        kind.value.flag,
      ];
      return tr(
        `${who} played ${card} at flag ${flag}.`,
        `${who}が${card}をフラッグ${flag}に置きました。`,
      );
    }
    case "flagTaken": {
      const [who, flag] = [name(kind.value.player), kind.value.flag];
      return tr(`${who} took flag ${flag}.`, `${who}がフラッグ${flag}を獲得しました。`);
    }
    case "passed":
      return passed(name(kind.value.player));
    case "gameEnded":
      return won(kind.value, name);
    default:
      return undefined;
  }
}
