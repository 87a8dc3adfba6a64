import { sorted } from "../../cards/names.ts";
import { Stack } from "../../cards/piles.tsx";
import { tr } from "../../language.ts";
import { latestEvents } from "../../match/scene.ts";
import { exactMoves, withCards } from "../../play/attempt.tsx";
import type { GameUi, MatchProps } from "../game-ui.ts";
import { chooseCard, pass, stock } from "../phrases.ts";
import { partFor, sizeOf } from "../pick.ts";
import {
  chooseFlag,
  claim,
  claimsOf,
  describeLineEvent,
  endTurn,
  mayClaim,
  PassAndEnd,
  toFlag,
} from "./common.tsx";
import { Camps, Flags } from "./flags.tsx";

const part = partFor("battleLine");

function Board({ match }: MatchProps) {
  const scene = match.scene.value;
  const position = part(scene.position);
  const playAt = (flag: number) => {
    const notation = withCards(match, "play", flag);
    return { notation, move: exactMoves(match).find((move) => move.notation === notation) };
  };
  const marked = latestEvents(scene).flatMap((event) => {
    const { kind } = part(event);
    return kind.case === "cardPlayed" ? [kind.value.card] : [];
  });
  return (
    <>
      <Camps match={match}>
        <Stack label={stock()} count={sizeOf(position.stock)} />
      </Camps>
      <Flags
        match={match}
        flags={position.flags}
        playAt={playAt}
        claimAt={claimsOf(match, part(scene.rules).manualClaims)}
        marked={marked}
      />
    </>
  );
}

export const battleLine: GameUi = {
  cover: ["9H", "10H", "JH"],
  usualPlayers: 2,
  manyCards: false,
  Board,
  Actions: PassAndEnd,
  arrange: (hand) => sorted(hand),

  prompt(match) {
    const { position, legal } = match.scene.value;
    if (part(position).played)
      return tr("End your turn.", "手番を終えてください。") + mayClaim(legal);
    if (legal.some((move) => move.notation === "pass")) {
      return tr("No card has a place: pass.", "置ける場所がありません。パスしてください。");
    }
    return (match.choice.cards.value.length > 0 ? chooseFlag() : chooseCard()) + mayClaim(legal);
  },

  cardsOf(move) {
    const { kind } = part(move);
    return kind.case === "play" ? [kind.value.card] : [];
  },

  describeMove(move) {
    const { kind } = part(move);
    if (kind.case === "play") return toFlag(kind.value.card, kind.value.flag);
    if (kind.case === "claim") return claim(kind.value.flag);
    return kind.case === "end" ? endTurn() : pass();
  },

  describeEvent: (event, name) => describeLineEvent(part(event).kind, name),
};
