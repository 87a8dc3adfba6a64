import type { Suit } from "./names.ts";
import { Pip } from "./pip.tsx";

/** A double-ended figure: the upper half, and the same turned about the card's centre. */
export function Court({ rank, suit }: { rank: string; suit: Suit }) {
  const half = (
    <g class="figure">
      {rank === "K" && <path class="steel" d="M70 22l2 4v30h-4V26zM65 54h10v2.5H65z" />}
      {rank === "J" && <path class="steel" d="M69 21l1.5 5 4-1v10l-4-2v30h-3V26z" />}
      <path
        class={rank === "K" ? "steel" : "gold"}
        d={rank === "Q" ? "M41 31q-6 12-6 24h30q0-12-6-24z" : "M41 31q-5 10-4 17h26q1-7-4-17z"}
      />
      <path class="robe" d="M25 70V62q4-9 17-11h16q13 2 17 11v8z" />
      <path class="lining" d="M40 51l4 19h12l4-19z" />
      <path class="gold" d="M35 53l6-2 4 19h-5zM65 53l-6-2-4 19h5zM50 59l3 4-3 4-3-4z" />
      <path class="skin" d="M46 46v6q4 5 8 0v-6z" />
      <path class="skin" d="M42 31v9q1 9 8 10 7-1 8-10v-9z" />
      {rank === "K" && <path class="steel" d="M42 41q3 4 8 2 5 2 8-2 0 12-8 16-8-4-8-16z" />}
      <path class="line" d="M44.5 37.5h3M52.5 37.5h3M50 38.5v3h1M48 45.5q2 1 4 0" />
      {rank === "K" && <path class="gold" d="M41 33l-3-13 7 6 5-8 5 8 7-6-3 13z" />}
      {rank === "Q" && <path class="gold" d="M41 33l-1-9 4 3 2-5 4-3 4 3 2 5 4-3-1 9q-9-4-18 0z" />}
      {rank === "Q" && <path class="line" d="M69 58q-2-8 0-15" />}
      {rank === "Q" && <path class="robe" d="M69 44q-6-2-4-9l3 2 1-4 2 4 3-2q1 7-5 9z" />}
      {rank === "J" && <path class="lining" d="M53 26q1-8 11-8-1 7-8 10z" />}
      {rank === "J" && <path class="robe" d="M41 33q-7-8 4-9 19-1 16 5l-2 4z" />}
    </g>
  );
  const pip = <Pip suit={suit} x={31.5} y={24} size={10} />;
  return (
    <>
      <rect class="court-frame" x="25" y="15" width="50" height="110" rx="2" />
      {half}
      {pip}
      <g transform="rotate(180 50 70)">
        {half}
        {pip}
      </g>
    </>
  );
}

export function Jester() {
  return (
    <g class="figure">
      <path class="lining" d="M40 84l-13 18 15-5 10 15 10-15 15 5-13-18z" />
      <path class="skin" d="M38 62v10q2 16 14 17 12-1 14-17V62z" />
      <path class="line" d="M43 71q2-3 5 0M56 71q3-3 5 0M45 78q7 8 14 0" />
      <path class="lining" d="M44 62q-2-20 11-32-1 14 6 32z" />
      <path class="robe" d="M38 64q-2-14-12-9 5-21 26 7 21-28 28-7-12-5-14 9z" />
      <path class="gold" d="M37 61h30v5H37z" />
      {[
        [26, 58],
        [80, 58],
        [56, 28],
      ].map(([x, y]) => (
        <circle key={x} class="gold" cx={x} cy={y} r="3.5" />
      ))}
    </g>
  );
}
