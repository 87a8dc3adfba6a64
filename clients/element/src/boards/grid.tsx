import type { ScenePile } from "@cardrules/client";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Back, Card } from "../cards/card.tsx";
import { faceOf, shortName, spokenName } from "../cards/names.ts";
import { Attempt, aimAt, attemptOf } from "../felt/attempt.tsx";
import type { TableProps } from "../table.ts";
import { Roving } from "../widgets/roving.tsx";
import { titled, tr } from "../words.ts";

export type Role = "placed" | "end" | "between";

interface Props extends TableProps {
  /** By "x,y". */
  roles: Map<string, Role>;
  /** Of a move to a cell. */
  verb: string;
}

function span(used: number[]): number[] {
  const low = Math.min(...used);
  return Array.from({ length: Math.max(...used) - low + 1 }, (_, place) => low + place);
}

/** The piles that lie in cells. It keeps the latest move in view. */
export function Grid({ table, roles, verb }: Props) {
  const pasture = useRef<HTMLDivElement>(null);
  const hinted = table.notice?.kind === "hint" ? table.notice.move.pile : "";
  useLayoutEffect(() => {
    if (pasture.current) bringIntoView(pasture.current);
  }, [[...roles.keys(), hinted].join()]);

  const inCells = (piles: ScenePile[]) => piles.filter(({ layout }) => layout === "cell");
  const cells = new Map(inCells(table.piles).map((pile) => [`${pile.x},${pile.y}`, pile]));
  // The size is that of the view itself, so the grid stays still while a change is shown.
  const extent = inCells(table.sight.scene.piles);
  const [columns, rows] = [span(extent.map(({ x = 0 }) => x)), span(extent.map(({ y = 0 }) => y))];
  const place = (key: string) => {
    const pile = cells.get(key);
    const card = pile?.cards.at(-1);
    const about = titled(key, describe(card, pile?.faceDown));
    return (
      <Attempt
        key={key}
        class="cell"
        label={about}
        data-pile={pile?.id ?? key}
        {...aimAt(table, pile?.id ?? key, () => about, attemptOf(table, verb, key))}
      >
        {card && <Lying card={card} live={!pile?.faceDown} role={roles.get(key)} />}
      </Attempt>
    );
  };
  return (
    <div class="pasture" ref={pasture}>
      <Roving
        class="grid"
        label={tr("Grid", "場")}
        style={{ "--columns": columns.length, "--rows": rows.length }}
      >
        <span />
        {columns.map(axis)}
        {rows.map((y) => (
          <Fragment key={y}>
            {axis(y)}
            {columns.map((x) => place(`${x},${y}`))}
          </Fragment>
        ))}
      </Roving>
    </div>
  );
}

/** `scrollIntoView` would scroll the page too. */
function bringIntoView(pasture: HTMLElement): void {
  const cell = pasture.querySelector("[data-hinted]") ?? pasture.querySelector("[data-role]");
  if (!cell) return;
  const [inner, outer] = [cell.getBoundingClientRect(), pasture.getBoundingClientRect()];
  const beyond = (low: "left" | "top", high: "right" | "bottom") =>
    Math.min(0, inner[low] - outer[low] - 40) || Math.max(0, inner[high] - outer[high] + 40);
  pasture.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
}

function axis(line: number) {
  return (
    <span key={line} class="axis" aria-hidden="true">
      {line}
    </span>
  );
}

function describe(card: string | undefined, faceDown = false): string {
  if (!card) return tr("empty", "空き");
  return `${spokenName(card)}, ${faceDown ? tr("face down", "裏") : tr("face up", "表")}`;
}

/** The reader may know a card that lies face down, so its back says what it is. */
function Lying({ card, live, role }: { card: string; live: boolean; role: Role | undefined }) {
  const face = faceOf(card);
  return (
    <span class="lying" data-live={live} data-role={role}>
      <Card card={card} />
      <span class="underside">
        <Back />
        <span class={face.kind === "suited" ? `tag suit-${face.suit}` : "tag"}>
          {face.kind === "joker" ? "★" : shortName(card)}
        </span>
      </span>
    </span>
  );
}
