import "@cardrules/table/index.ts";
import type { TableEvents, TableProperties } from "@cardrules/table/index.ts";
import { Guarded } from "@cardrules/table/widgets/guarded.tsx";
import type { HTMLAttributes } from "preact";
import { tr } from "../language.ts";
import type { MatchProps } from "../match/match.ts";
import { latestEvents } from "../match/progress.ts";
import { settings } from "../settings.ts";
import { Stepper } from "./stepper.tsx";

type Listeners = { [Type in keyof TableEvents as `on${Type}`]: (event: TableEvents[Type]) => void };

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "cardrules-table": HTMLAttributes<HTMLElement> & TableProperties & Listeners;
    }
  }
}

/** The ways out of a match. */
export interface Exits {
  leave(): void;
  playAgain(): void;
  review(): void;
  /** Takes up the game as it is saved. */
  reopen(): void;
}

export function Felt({ match, exits }: MatchProps & { exits: Exits }) {
  const snapshot = match.snapshot.value;
  return (
    <cardrules-table
      autofocus
      lang={settings.value.language}
      view={match.view.value}
      status={snapshot.status}
      player={snapshot.reader}
      seat={snapshot.seat}
      moves={match.moment === "overtaken" ? undefined : match.offered.value}
      events={latestEvents(snapshot)}
      earlier={match.earlier.value}
      names={match.setup.names.map((_, player) => match.name(player))}
      game={match.info}
      rules={snapshot.rules}
      notice={match.refusal.value}
      hint={match.hinted.value}
      onmove={({ detail }) => match.play(detail.notation)}
      onattempt={({ detail }) => match.explain(detail.notation)}
      onsettled={() => match.onSettled()}
      ondismiss={() => match.dismissResult()}
      onPointerDown={() => match.touch()}
    >
      {/* A new key starts each guard afresh. */}
      <Interlude key={`${match.moment} ${snapshot.seat}`} match={match} exits={exits} />
    </cardrules-table>
  );
}

/** What the table has to say and offer when it is not simply someone's turn. */
function Interlude({ match, exits }: MatchProps & { exits: Exits }) {
  const step = (message: string, button: string, onPress: () => void) => (
    <>
      <p slot="message" class="announcement">
        {message}
      </p>
      <div slot="dock" class="interlude">
        <Guarded onPress={onPress}>{button}</Guarded>
      </div>
    </>
  );
  const who = match.name(match.snapshot.value.seat);
  const illegal = match.illegal.value;
  switch (match.moment) {
    case "covered":
      return step(
        tr(`Hand the device to ${who}.`, `${who}に端末を渡してください。`),
        tr("Show my cards", "手札を見る"),
        () => match.uncover(),
      );
    case "overtaken":
      return step(
        tr("This game has gone on in another tab.", "この対局は別のタブで進んでいます。"),
        tr("Go on here", "このタブで続ける"),
        exits.reopen,
      );
    case "over":
      return (
        <div slot="end" class="interlude">
          <Guarded onPress={exits.playAgain}>{tr("Play again", "もう一度遊ぶ")}</Guarded>
          <Guarded class="button" onPress={exits.review}>
            {tr("Review", "振り返る")}
          </Guarded>
        </div>
      );
    case "review":
      return (
        <>
          {illegal && (
            <p slot="message" class="notice refusal">
              {tr(
                `The record's move ${illegal.number} is refused: `,
                `棋譜の${illegal.number}手目は反則です：`,
              )}
              {illegal.violation?.message}
            </p>
          )}
          <Stepper match={match} />
        </>
      );
    default:
      return null;
  }
}
