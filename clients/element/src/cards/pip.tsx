import type { Suit } from "./names.ts";

// Each fills a box of 20 around the origin.
const SHAPES: Record<Suit, string> = {
  S: "M0-10C-3-5-9-2-9 2.6c0 4.8 6 5.6 8.2 1.8C-1 7-2 9-3.6 10h7.2C2 9 1 7 .8 4.4 3 8.2 9 7.4 9 2.6 9-2 3-5 0-10z",
  H: "M0 10C-3 5-9.5.5-9.5-4.4-9.5-10.5-1.5-11 0-5 1.5-11 9.5-10.5 9.5-4.4 9.5.5 3 5 0 10z",
  D: "M0-10.5Q3.4-4.6 8 0 3.4 4.6 0 10.5-3.4 4.6-8 0-3.4-4.6 0-10.5z",
  C: "M-2.6-1.6a4.6 4.6 0 1 1 5.2 0A4.6 4.6 0 1 1 .8 3.6Q1 8.4 3.6 10h-7.2Q-1 8.4-.8 3.6A4.6 4.6 0 1 1-2.6-1.6z",
};

interface Props {
  suit: Suit;
  x: number;
  y: number;
  size: number;
  upsideDown?: boolean;
}

export function Pip({ suit, x, y, size, upsideDown }: Props) {
  const scale = (upsideDown ? -size : size) / 20;
  return <path d={SHAPES[suit]} transform={`translate(${x} ${y}) scale(${scale})`} />;
}
