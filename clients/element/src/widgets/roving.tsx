import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  class: string;
  label: string;
  style?: Record<string, string | number>;
  "data-pile"?: string | undefined;
  children: ComponentChildren;
}

/** Buttons that share one stop of the Tab key, and are reached with the arrow keys. */
export function Roving({ label, children, ...look }: Props) {
  const group = useRef<HTMLDivElement>(null);
  const buttons = () => [...(group.current?.querySelectorAll("button") ?? [])];

  function placeStop() {
    const all = buttons();
    const stop =
      all.find((button) => button.matches(":focus")) ??
      all.find((button) => button.matches("[data-hinted], [aria-pressed=true]")) ??
      all.find((button) => button.matches("[data-move], [data-playable]")) ??
      all[0];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  }
  useLayoutEffect(placeStop);

  function move(event: KeyboardEvent) {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [from, all] = [event.target as HTMLButtonElement, buttons()];
    (nearest(from, all, direction) ?? all[all.indexOf(from) + direction[0]])?.focus();
  }

  return (
    <div
      {...look}
      ref={group}
      role="toolbar"
      aria-label={label}
      onKeyDown={move}
      onFocusIn={placeStop}
    >
      {children}
    </div>
  );
}

function nearest(from: Element, all: HTMLElement[], [dx, dy]: [number, number]) {
  const origin = from.getBoundingClientRect();
  const ahead = all.flatMap((button) => {
    const box = button.getBoundingClientRect();
    const x = (box.left + box.right - origin.left - origin.right) / 2;
    const y = (box.top + box.bottom - origin.top - origin.bottom) / 2;
    const [along, across] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
    const inLine = dy !== 0 || across < Math.max(origin.height, box.height) / 2;
    return along > 4 && inLine ? [{ button, distance: along + 4 * across }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.button;
}
