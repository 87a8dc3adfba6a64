import { useLayoutEffect, useRef } from "preact/hooks";
import { isNotable, newsOf } from "../news.ts";
import { meaningOf } from "../special-cards.ts";
import type { TableProps } from "../table.ts";
import { tr } from "../words.ts";

/** What just happened and why, or what the special card that was just tapped does. */
export function News({ table }: TableProps) {
  const { sight, touched, notice, moment } = table;
  const advice = moment === "over" && notice?.kind === "advice" && notice.text();
  const meaning = advice || meaningOf(sight, touched ? [touched] : []);
  // While a deal's last cards glide, the events of the next are no news yet.
  const events = meaning || table.ending ? [] : newsOf(sight);
  const box = useRef<HTMLDivElement>(null);
  const text = meaning + events.map((event) => event.text).join();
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

/** If the text does not fit, it opens at the start of a sentence, with the latest notable in view. */
function showWhatStandsOut(box: HTMLElement): void {
  box.classList.remove("long");
  if (box.scrollHeight <= box.clientHeight) return;
  box.classList.add("long");
  const sentences = [...box.querySelectorAll("span")];
  const wanted = sentences.findLast((each) => "notable" in each.dataset) ?? sentences.at(-1);
  if (!wanted) return;
  const highest = wanted.offsetTop + wanted.offsetHeight - box.clientHeight;
  box.scrollTop =
    sentences.find((each) => each.offsetTop >= highest || each === wanted)?.offsetTop ?? 0;
}
