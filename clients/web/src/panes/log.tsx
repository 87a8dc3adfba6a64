import { isNotable } from "@cardrules/table/news.ts";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../language.ts";
import type { MatchProps } from "../match/match.ts";

// A long match has thousands of moves; the record has them all.
const MOST_STEPS = 300;

export function Log({ match }: MatchProps) {
  const { steps } = match.snapshot.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.parentElement?.scrollTo(0, list.current.scrollHeight);
  }, [steps]);
  const first = Math.max(0, steps.length - MOST_STEPS);
  return (
    <ol class="log" ref={list} aria-label={tr("Moves", "棋譜")}>
      {steps.slice(first).map(({ player, events }, place) => (
        <li key={first + place} data-player={player}>
          <span class="number">{first + place || ""}</span>
          <div>
            {events.map((event, number) => (
              <p key={number} data-notable={isNotable(event) ? "" : undefined}>
                {event.text}
              </p>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}
