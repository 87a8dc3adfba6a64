import { useEffect, useState } from "preact/hooks";
import { tr } from "../language.ts";
import type { MatchProps } from "../match/match.ts";

/** Steps through a record. */
export function Stepper({ match }: MatchProps) {
  const last = match.record.moves.length;
  const shown = match.snapshot.value.moves.length;
  // Ahead of the scene, so that quick presses add up while the referee answers.
  const [wanted, setWanted] = useState(shown);
  // The chart of chances goes to a move too.
  useEffect(() => {
    if (!match.task.busy.peek()) setWanted(shown);
  }, [match, shown]);
  function goTo(moveCount: number) {
    const within = Math.max(0, Math.min(last, moveCount));
    setWanted(within);
    match.goTo(within);
  }
  const button = (sign: string, label: string, moveCount: number) => (
    <button type="button" class="button" aria-label={label} onClick={() => goTo(moveCount)}>
      {sign}
    </button>
  );
  return (
    <div slot="dock" class="stepper">
      {button("«", tr("To the start", "最初へ"), 0)}
      {button("‹", tr("Previous move", "前の手"), wanted - 1)}
      <label>
        {tr(`Move ${wanted} of ${last}`, `${wanted} / ${last}手`)}
        <input
          type="range"
          max={last}
          value={wanted}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </label>
      {button("›", tr("Next move", "次の手"), wanted + 1)}
      {button("»", tr("To the end", "最後へ"), last)}
    </div>
  );
}
