import type { MatchProps } from "../games/game-ui.ts";
import { tr } from "../language.ts";
import { Guarded } from "../widgets/guarded.tsx";
import { Actions } from "./actions.tsx";
import { Hand } from "./hand.tsx";
import { Message } from "./message.tsx";
import { Standings } from "./result.tsx";
import { Stepper } from "./stepper.tsx";

/** The ways out of a match. */
export interface Exits {
  leave(): void;
  playAgain(): void;
  review(): void;
}

/** The near edge of the table: the hand and its buttons, or what stands in for them. */
export function Dock({ match, exits }: MatchProps & { exits: Exits }) {
  const { moves, seat } = match.scene.value;
  const { moment } = match;
  return (
    <div class="dock">
      <Message match={match} />
      {(moment === "playing" || (moment === "review" && match.endings.length === 0)) && (
        <Hand match={match} />
      )}
      {moment === "playing" && <Actions match={match} />}
      {moment === "review" && <Stepper match={match} />}
      {moment !== "playing" && moment !== "review" && (
        // A new key starts each guard afresh.
        <div class="interlude" key={`${moment} ${moves.length} ${seat}`}>
          <Onward match={match} exits={exits} />
        </div>
      )}
    </div>
  );
}

function Onward({ match, exits }: MatchProps & { exits: Exits }) {
  if (match.moment === "covered") {
    return <Guarded onPress={() => match.uncover()}>{tr("Show my cards", "手札を見る")}</Guarded>;
  }
  if (match.moment === "resting") {
    return (
      <Guarded onPress={() => match.dismissResult()}>{tr("Next deal", "次のラウンドへ")}</Guarded>
    );
  }
  return (
    <>
      <Standings match={match} />
      <Guarded onPress={exits.playAgain}>{tr("Play again", "もう一度遊ぶ")}</Guarded>
      <Guarded class="button" onPress={exits.review}>
        {tr("Review", "振り返る")}
      </Guarded>
    </>
  );
}
