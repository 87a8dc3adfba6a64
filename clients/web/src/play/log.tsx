import { useLayoutEffect, useRef } from "preact/hooks";
import type { MatchProps } from "../games/game-ui.ts";
import { tr } from "../language.ts";
import type { Match } from "../match/match.ts";
import type { Step } from "../match/scene.ts";

// A long match has thousands of moves; the record has them all.
const MOST_STEPS = 300;

export function linesOf(match: Match, step: Step | undefined): string[] {
  return step?.events.flatMap((event) => match.ui.describeEvent(event, match.name) ?? []) ?? [];
}

export function Log({ match }: MatchProps) {
  const { steps } = match.scene.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [steps]);
  const first = Math.max(0, steps.length - MOST_STEPS);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ol class="log" ref={list} tabIndex={0} aria-label={tr("Moves", "棋譜")}>
      {steps.slice(first).map((step, place) => {
        const lines = linesOf(match, step);
        return (
          lines.length > 0 && (
            <li key={first + place} data-player={step.move?.player}>
              <span class="number">{first + place || ""}</span>
              <div>
                {lines.map((line, number) => (
                  <p key={number}>{line}</p>
                ))}
              </div>
            </li>
          )
        );
      })}
    </ol>
  );
}
