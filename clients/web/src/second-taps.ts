// The element guards its own buttons. This guards the rest of the page.

/** Two taps are a double tap within so many milliseconds, and pixels. */
const [QUICK, NEAR] = [400, 30];

/** The second half of a double tap presses nothing that the first uncovered, and no tool again. */
export function ignoreSecondTaps(): void {
  let first = { at: -Infinity, x: 0, y: 0, control: null as Element | null };
  let isIgnored = false;
  addEventListener(
    "pointerdown",
    ({ target, x, y }) => {
      const control = (target as Element).closest("cardrules-table, button, label, summary, a");
      const at = performance.now();
      const isSecond = at - first.at < QUICK && Math.hypot(x - first.x, y - first.y) < NEAR;
      const isRepeat = control === first.control;
      isIgnored = isSecond && Boolean(isRepeat ? control?.matches(".tools *") : first.control);
      if (!isIgnored) first = { at, x, y, control };
    },
    true,
  );
  // Whoever types between two taps has not tapped twice.
  addEventListener("beforeinput", () => {
    first.at = -Infinity;
  });
  addEventListener(
    "click",
    (event) => {
      // A key's click has no detail.
      if (!isIgnored || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
