import { Court } from "./court.tsx";
import type { Suit } from "./names.ts";
import { Pip } from "./pip.tsx";

type Spot = [x: number, y: number];

const sides = (...ys: number[]): Spot[] =>
  ys.flatMap((y): Spot[] => [
    [34.5, y],
    [65.5, y],
  ]);
const middle = (...ys: number[]): Spot[] => ys.map((y) => [50, y]);

const PIPS: Record<string, Spot[]> = {
  2: middle(30, 110),
  3: middle(30, 70, 110),
  4: sides(30, 110),
  5: [...sides(30, 110), ...middle(70)],
  6: sides(30, 70, 110),
  7: [...sides(30, 70, 110), ...middle(50)],
  8: [...sides(30, 70, 110), ...middle(50, 90)],
  9: [...sides(28, 56, 84, 112), ...middle(70)],
  10: [...sides(28, 56, 84, 112), ...middle(42, 98)],
};

/** Both faces are drawn; the style sheet shows the plain one where the card is small. */
export function Suited({ rank, suit }: { rank: string; suit: Suit }) {
  const index = (
    <>
      <text
        class="index"
        x="13.5"
        y="24"
        textLength={rank === "10" ? 21 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {rank}
      </text>
      <Pip suit={suit} x={13.5} y={37} size={16} />
    </>
  );
  return (
    <g class={`suit-${suit}`}>
      <g class="ornate">
        {index}
        <g transform="rotate(180 50 70)">{index}</g>
        {rank === "A" && <Pip suit={suit} x={50} y={70} size={suit === "S" ? 56 : 42} />}
        {"JQK".includes(rank) && <Court rank={rank} suit={suit} />}
        {PIPS[rank]?.map(([x, y]) => (
          <Pip
            key={`${x},${y}`}
            suit={suit}
            x={x}
            y={y}
            size={Number(rank) > 6 ? 18.5 : 22}
            upsideDown={y > 70}
          />
        ))}
      </g>
      <g class="plain">
        {"AJQK".includes(rank) && <rect class="letter-tint" width="100" height="140" rx="9" />}
        <text
          class="big-index"
          x="7"
          y="45"
          textLength={rank === "10" ? 46 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {rank}
        </text>
        <Pip suit={suit} x={rank === "10" ? 76 : 74} y={28} size={32} />
        <g class="big-pip">
          <Pip suit={suit} x={42} y={94} size={62} />
        </g>
      </g>
    </g>
  );
}
