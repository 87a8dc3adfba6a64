import { useLayoutEffect, useRef } from "preact/hooks";
import type { MatchProps } from "../games/game-ui.ts";
import { tr } from "../language.ts";
import { isNotable, newsOf } from "../match/news.ts";
import { meaningOf } from "./special-cards.ts";

/** What just happened and why, or while a special card is chosen, what that does. */
export function News({ match }: MatchProps) {
  const meaning = meaningOf(match, match.choice.value.cards.slice(-1));
  const events = meaning ? [] : newsOf(match.scene.value);
  const box = useRef<HTMLDivElement>(null);
  const text = events.map((event) => event.text).join();
  useLayoutEffect(() => {
    if (box.current) showWhatStandsOut(box.current);
  }, [text]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="news" ref={box} tabIndex={0} role="log" aria-label={tr("Latest", "直前の出来事")}>
      <p>
        {meaning && <span class="meaning">{meaning}</span>}
        {events.map((event, place) => (
          <span key={`${place}${event.text}`} data-notable={isNotable(event) ? "" : undefined}>
            {event.text}{" "}
          </span>
        ))}
      </p>
    </div>
  );
}

/** If not all of the text fits, scrolls by whole lines to the latest sentence that is not routine. */
function showWhatStandsOut(box: HTMLElement): void {
  const sentence = [...box.querySelectorAll<HTMLElement>("[data-notable]")].at(-1);
  const line = Number.parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTo(0, Math.round((sentence?.offsetTop ?? 0) / line) * line);
}
