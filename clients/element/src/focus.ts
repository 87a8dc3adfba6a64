/** Where a turn goes on, in order of preference. */
const NEXT_STEPS = [
  ".interlude button",
  ".felt:has(.hand [aria-pressed=true]) .board [data-move]",
  ".felt:has(.hand [aria-pressed=true]) .actions [data-move]",
  ".hand [data-playable]",
  "[data-playable]",
  "[data-move]",
];

/** Keeps the keyboard at the table as buttons come and go, and never takes it from the page. */
export class Focus {
  private isWanted = false;
  private step = "";

  constructor(private readonly host: HTMLElement) {}

  /** `step` changes whenever the reader has something new to do. */
  keep(step: string, draw: () => void): void {
    const { host } = this;
    const isLost = () => document.activeElement === document.body;
    this.isWanted = isLost() ? this.isWanted || host.autofocus : host.matches(":focus-within");
    draw();
    const isNewStep = step !== this.step;
    this.step = step;
    if (!this.isWanted || !(isNewStep || isLost())) return;
    const own = NEXT_STEPS.map((next) => host.shadowRoot?.querySelector<HTMLElement>(next));
    const slotted = host.querySelector<HTMLElement>(":is([slot=dock], [slot=end]) button");
    (own.find(Boolean) ?? (isLost() || host.shadowRoot?.activeElement ? slotted : null))?.focus({
      preventScroll: true,
    });
  }
}
