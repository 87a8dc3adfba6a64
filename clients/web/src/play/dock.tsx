import { Spread } from "../cards/piles.tsx";
import type { MatchProps, Standing } from "../games/game-ui.ts";
import { won } from "../games/phrases.ts";
import { tr } from "../language.ts";
import type { Match } from "../match/match.ts";
import { latestEvents } from "../match/scene.ts";
import { Failure } from "../widgets/failure.tsx";
import { exactMoves } from "./attempt.tsx";
import { Hand } from "./hand.tsx";

export type Moment = "playing" | "covered" | "resting" | "over";

export function momentOf(match: Match): Moment {
  const { status, covered } = match.scene.value;
  if (status.finished && match.beatsLeft.value === 0) return "over";
  if (match.resting.value) return "resting";
  return covered ? "covered" : "playing";
}

/** The near edge of the table: the hand and its buttons, or what stands in for them. */
export function Dock({ match, onAgain }: MatchProps & { onAgain(): void }) {
  const moment = momentOf(match);
  const scene = match.scene.value;
  const { Actions } = match.ui;
  const standings = match.ui.dealResult?.(latestEvents(scene));
  const onward = {
    covered: [tr("Show my cards", "手札を見る"), () => match.uncover()] as const,
    resting: [tr("Next deal", "次へ"), () => match.resume()] as const,
    over: [tr("Play again", "もう一度遊ぶ"), onAgain] as const,
  };
  return (
    <div class="dock">
      <div class="messages">
        <Failure task={match.task.failure.value ? match.task : match.choice.task} />
        <div role="status">
          <Message match={match} />
        </div>
      </div>
      {moment === "playing" ? (
        <>
          <Hand match={match} />
          {Actions && (
            <div class="actions">
              <Actions match={match} />
            </div>
          )}
        </>
      ) : (
        <div class="interlude" key={moment}>
          {moment !== "covered" && standings && <Standings match={match} standings={standings} />}
          <button type="button" class="button primary" onClick={onward[moment][1]}>
            {onward[moment][0]}
          </button>
        </div>
      )}
    </div>
  );
}

function Message({ match }: MatchProps) {
  const notice = match.notice.value;
  if (notice?.kind === "refusal") {
    return (
      <p class="notice refusal">
        <span>{notice.violation.message}</span> <code>{notice.violation.rule}</code>
      </p>
    );
  }
  if (notice?.kind === "hint") {
    return (
      <p class="notice hint">
        <span>
          {tr("Hint: ", "ヒント：")}
          {match.ui.describeMove(notice.move)} {notice.move.warning?.message}
        </span>
        <button type="button" class="button small" onClick={() => match.play(notice.move.notation)}>
          {tr("Do it", "この手にする")}
        </button>
      </p>
    );
  }
  if (notice) return <p class="notice">{notice.text}</p>;
  const warning = exactMoves(match).find((move) => move.warning)?.warning;
  if (warning) return <p class="notice warning">{warning.message}</p>;
  return <p class="prompt">{prompt(match)}</p>;
}

function prompt(match: Match): string {
  const who = match.name(match.toAct ?? 0);
  switch (momentOf(match)) {
    case "over":
      return won(match.scene.value.status, match.name);
    case "resting":
      return tr("The deal is over.", "このラウンドは終了です。");
    case "covered":
      return tr(`Hand the device to ${who}.`, `${who}に端末を渡してください。`);
    case "playing":
      if (match.beatsLeft.value > 0) return "…";
      if (!match.yourTurn) return tr(`${who} is thinking…`, `${who}が考えています…`);
      return (match.setup.passAndPlay ? tr(`${who}: `, `${who}：`) : "") + match.ui.prompt(match);
  }
}

function Standings({ match, standings }: MatchProps & { standings: Standing[] }) {
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">{tr("Player", "プレイヤー")}</th>
          <th scope="col">{tr("Result", "結果")}</th>
          <th scope="col">{tr("Points", "得点")}</th>
          <th scope="col">{tr("Total", "合計")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ player, note, cards, points, total }) => (
          <tr key={player}>
            <th scope="row">{match.name(player)}</th>
            <td>
              {note} <Spread cards={cards} />
            </td>
            <td>{points > 0 ? `+${points}` : points}</td>
            <td>{total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
