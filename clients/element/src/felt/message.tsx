// The one line above the hand: the prompt, or whatever matters more just now.
import { endsDeal } from "../parts.ts";
import type { Table, TableProps } from "../table.ts";
import { titled, tr } from "../words.ts";
import { Attempt } from "./attempt.tsx";

export function Message({ table }: TableProps) {
  return (
    <div class="messages">
      <div role="status">
        <slot name="message">
          <Line table={table} />
        </slot>
      </div>
    </div>
  );
}

function Line({ table }: TableProps) {
  const { notice, offers, moment, yourTurn } = table;
  const warning = yourTurn && offers.chosen.find((move) => move.warning)?.warning;
  const warned = warning && <p class="notice warning">{warning.message}</p>;
  if (notice?.kind === "hint") {
    return (
      <>
        {warned}
        <p class="notice hint">
          <span>{titled(tr("Hint", "ヒント"), notice.move.label ?? notice.move.notation)}</span>
          <Attempt table={table} move={notice.move} class="button small">
            {tr("Do it", "この手にする")}
          </Attempt>
        </p>
      </>
    );
  }
  // The result keeps its place, so after the end advice goes to the strip.
  const text = moment === "over" && notice?.kind === "advice" ? "" : notice?.text();
  if (text) return <p class={`notice ${notice?.kind}`}>{text}</p>;
  return warned || <p class="prompt">{prompt(table)}</p>;
}

function prompt(table: Table): string {
  const { sight, offers, ending, moment, yourTurn } = table;
  if (moment === "over") return sight.facts.result;
  if (moment === "resting") return ending?.events.findLast(endsDeal)?.text ?? "";
  if (ending || sight.status.finished) return "…";
  if (yourTurn && offers.targets.length > 0) {
    return tr(
      "Tap the card on the table that it acts on.",
      "対象にする場のカードを選んでください。",
    );
  }
  if (yourTurn && offers.chosen.length > offers.buttons.length) {
    return offers.buttons.length > 0
      ? tr("Tap a gold place for it, or the button.", "金色の場所か、下のボタンを選んでください。")
      : tr("Tap a gold place for it.", "置く場所を、金色の中から選んでください。");
  }
  if (yourTurn && offers.chosen.length > 0 && table.choice.others.length > 0) {
    return tr("Press the button to do it.", "下のボタンで決定してください。");
  }
  return sight.facts.prompt;
}
