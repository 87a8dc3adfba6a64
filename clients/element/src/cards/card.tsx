import { describedFace } from "../words.ts";
import { Jester } from "./court.tsx";
import { EMBLEMS } from "./emblems.ts";
import { type Face, faceOf, shortName, spokenName } from "./names.ts";
import { Suited } from "./suited.tsx";

// A shape for each colour, for players who cannot tell the colours apart.
const TROOP_SHAPES: Record<string, string> = {
  R: "M0-10 10 8h-20z",
  O: "M0-9a9 9 0 1 0 .1 0z",
  Y: "M0-10l3 6.5 7 1-5 5 1.2 7L0 6l-6.2 3.5L-5 2.5l-5-5 7-1z",
  G: "M-8-8H8V8H-8z",
  B: "M0-10 10 0 0 10-10 0z",
  P: "M-3.5-9h7v5.5H9v7H3.5V9h-7V3.5H-9v-7h5.5z",
};

export function Card({ card }: { card: string }) {
  return (
    <span class="card" role="img" aria-label={spokenName(card)} data-card={card}>
      <svg viewBox="0 0 100 140" aria-hidden="true">
        <Picture face={faceOf(card)} />
      </svg>
    </span>
  );
}

export function Back({ tactic }: { tactic?: boolean }) {
  return <span class={tactic ? "card back tactic-back" : "card back"} />;
}

function Picture({ face }: { face: Face }) {
  switch (face.kind) {
    case "suited":
      return <Suited rank={face.rank} suit={face.suit} />;
    case "joker":
      return <Joker standsFor={face.standsFor} />;
    case "troop":
      return <Troop colour={face.colour} value={face.value} />;
    case "other":
      return <Named name={face.name} />;
  }
}

function Joker({ standsFor }: { standsFor: string | undefined }) {
  return (
    <g class="joker">
      {[..."JOKER"].map((letter, place) => (
        <text key={letter} class="joker-letter" x="12" y={19 + place * 15}>
          {letter}
        </text>
      ))}
      <Jester />
      {standsFor && (
        <g class="stands-for">
          <rect x="4" y="108" width="66" height="28" rx="7" />
          <text x="37" y="130">
            ={shortName(standsFor)}
          </text>
        </g>
      )}
    </g>
  );
}

function Troop({ colour, value }: { colour: string; value: string }) {
  const shape = TROOP_SHAPES[colour];
  return (
    <g class={`troop troop-${colour}`}>
      <rect class="field" x="4" y="4" width="92" height="132" rx="6" />
      <text class="troop-value" x="10" y="38">
        {value}
      </text>
      <path d={shape} transform="translate(76 25) scale(1.25)" />
      <path class="laurel" d="M17 74q-9 16 0 32M83 74q9 16 0 32M36 126h28" />
      <circle cx="50" cy="90" r="27" />
      <circle class="rim" cx="50" cy="90" r="22.5" />
      <path class="field" d={shape} transform="translate(50 89.5) scale(1.4)" />
    </g>
  );
}

/** A tactic, or a plug-in's own card. Where a tactic is small, its emblem alone is shown. */
function Named({ name }: { name: string }) {
  const emblem = Object.hasOwn(EMBLEMS, name) ? EMBLEMS[name] : undefined;
  const { mark = emblem ? "" : name, color } = describedFace(name) ?? {};
  const width = mark.replace(/[^ -~]/g, "xx").length;
  const fitted = { textLength: width > 6 ? 86 : undefined, lengthAdjust: "spacingAndGlyphs" };
  if (!emblem) {
    return (
      <g class="own-card" fill={color || undefined}>
        <text x="7" y={width > 2 ? 28 : 42} font-size={width > 2 ? 24 : 44} {...fitted}>
          {mark}
        </text>
        <path d="M50 62 76 92 50 122 24 92z" />
      </g>
    );
  }
  return (
    <g class="tactic">
      <rect class="field" x="4" y="4" width="92" height="132" rx="6" />
      <g class="titled">
        <text x="50" y="32" {...fitted}>
          {mark}
        </text>
        <path d={emblem} transform="translate(16 52) scale(1.7)" />
      </g>
      <path class="untitled" d={emblem} transform="translate(21 6) scale(1.45)" />
    </g>
  );
}
