// The one line above the hand: the prompt, or whatever matters more just now.
import type { MatchProps } from "../games/game-ui.ts";
import { tr } from "../language.ts";
import type { Match, Notice } from "../match/match.ts";
import { Trouble } from "../widgets/trouble.tsx";
import { moveName } from "./move-names.ts";

export function Message({ match }: MatchProps) {
  const { task } = match;
  const notice = match.notice.value;
  const troubled = task.failure.value || task.slow.value;
  const warning = match.chosenMoves.value.find((move) => move.warning)?.warning;
  const warned = match.choice.value.cards.length > 0 && warning;
  return (
    <div class="messages">
      <Trouble task={task} />
      <div role="status">
        {notice && <NoticeLine match={match} notice={notice} />}
        {warned && <p class="notice warning">{warned.message}</p>}
        {!notice && !warned && !troubled && <p class="prompt">{prompt(match)}</p>}
      </div>
    </div>
  );
}

function NoticeLine({ match, notice }: MatchProps & { notice: Notice }) {
  switch (notice.kind) {
    case "advice":
      return <p class="notice">{notice.text()}</p>;
    case "refusal": {
      const { rule, message } = notice.violation;
      // Taps that make no move at all get a parser's answer, which means nothing to who tapped.
      const slip = rule === "UNREADABLE_MOVE" && !notice.typedIn;
      const noSuchMove = tr("What you chose cannot be used that way. ", "その使い方はできません。");
      return (
        <p class="notice refusal" data-rule={rule}>
          {slip ? noSuchMove + prompt(match) : message}
        </p>
      );
    }
    case "illegal": {
      const { number, violation } = notice.move;
      return (
        <p class="notice refusal">
          {tr(`The record's move ${number} is refused: `, `棋譜の${number}手目は反則です：`)}
          {violation?.message}
        </p>
      );
    }
    case "hint":
      return (
        <p class="notice hint">
          <span>{tr("Hint: ", "ヒント：") + moveName(match, notice.move)}</span>
          <button
            type="button"
            class="button small"
            onClick={() => match.play(notice.move.notation)}
          >
            {tr("Do it", "この手にする")}
          </button>
        </p>
      );
  }
}

function prompt(match: Match): string {
  const { facts, seat, legal } = match.scene.value;
  const who = match.name(seat);
  if (match.beatsLeft.value > 0) return "…";
  if (match.moment === "resting") return match.endings.at(-1)?.text ?? "";
  if (match.moment === "covered")
    return tr(`Hand the device to ${who}.`, `${who}に端末を渡してください。`);
  const [card] = match.choice.value.cards;
  const note = card && match.ui.noteOn?.(card, match);
  if (note) return note;
  const addressed = match.setup.mode === "passAndPlay" && legal.length > 0;
  return facts.result || (addressed ? who + tr(": ", "：") : "") + facts.prompt;
}
