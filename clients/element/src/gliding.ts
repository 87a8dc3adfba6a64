// Cards in flight. They are copies, above the felt, so that no button ever moves with them.
import type { Motion } from "@cardrules/client";
import { bare } from "./cards/names.ts";

/** Of the hidden cards of one motion. */
const MOST_BACKS = 3;

interface Spot {
  box: DOMRect;
  card: HTMLElement | undefined;
}

/** Draws a change, and flies the cards of its motions from where they lay to where they lie. */
export function glide(root: ShadowRoot, motions: Motion[], duration: number, draw: () => void) {
  const sky = root.querySelector(".flights") as HTMLElement;
  for (const flight of sky.getAnimations({ subtree: true })) flight.finish();
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const flights = (isStill ? [] : motions)
    .filter(({ from, to }) => from !== to)
    .flatMap(({ from, to, cards, hidden }) =>
      [...cards, ...Array<undefined>(Math.min(hidden, MOST_BACKS))].map((card, place) => ({
        card,
        to,
        start: spotOf(root, from, card),
        delay: card ? 0 : (place * duration) / 8,
      })),
    );
  draw();
  const ends = flights.map(({ to, card }) => spotOf(root, to, card));
  const origin = sky.getBoundingClientRect();
  for (const [number, { start, delay }] of flights.entries()) {
    const end = ends[number];
    if (start) fly(sky, origin, start, end, { duration, delay, fill: "backwards" });
  }
}

/** Where a card lies, or else the top of its pile. A pile that is not drawn is nowhere. */
function spotOf(root: ShadowRoot, id: string, name: string | undefined): Spot | undefined {
  const pile = root.querySelector<HTMLElement>(`[data-pile="${CSS.escape(id)}"]`);
  if (!pile) return undefined;
  const cards = [...pile.querySelectorAll<HTMLElement>(".card")].filter((each) => each.offsetWidth);
  const card = cards.findLast(({ dataset }) => name && bare(dataset.card ?? "") === bare(name));
  return { card, box: (card ?? cards.at(-1) ?? pile).getBoundingClientRect() };
}

function fly(
  sky: HTMLElement,
  origin: DOMRect,
  start: Spot,
  end: Spot | undefined,
  timing: KeyframeAnimationOptions,
): void {
  const shown = end?.card ? end : start;
  const copy = (shown.card?.cloneNode(true) ?? document.createElement("span")) as HTMLElement;
  copy.className = shown.card ? "card" : "card back";
  delete copy.dataset.card;
  const widthAt = ({ box }: Spot) => Math.max(16, Math.min(box.width, box.height));
  const width = widthAt(shown);
  copy.style.setProperty("--card", `${width}px`);
  const at = (spot: Spot) => ({
    translate: `calc(${spot.box.x + spot.box.width / 2 - origin.x}px - 50%)
      calc(${spot.box.y + spot.box.height / 2 - origin.y}px - 50%)`,
    scale: widthAt(spot) / width,
  });
  const landing = end ? at(end) : { ...at(start), opacity: 0 };
  sky.append(copy);
  const flight = copy.animate([at(start), landing], { ...timing, easing: "ease-in-out" });
  const waiting = end?.card?.animate({ opacity: [0, 0] }, timing);
  flight.onfinish = () => {
    copy.remove();
    waiting?.cancel();
  };
}
