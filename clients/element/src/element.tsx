import { render } from "preact";
import { Felt } from "./felt/felt.tsx";
import { Focus } from "./focus.ts";
import { glide } from "./gliding.ts";
import {
  type Property,
  READERS,
  type Read,
  sightOf,
  type TableEvents,
  type TableProperties,
} from "./properties.ts";
import { styleSheet } from "./styles/index.ts";
import { Table } from "./table.ts";
import { speak } from "./words.ts";

const PROPERTIES = Object.keys(READERS) as Property[];

interface Element extends HTMLElement, TableProperties {
  addEventListener: (<Type extends keyof TableEvents>(
    type: Type,
    listener: (event: TableEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];
}

const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => Element;

/** Draws one reader's view of any game, and emits the move that they choose: docs/element.md. */
export class CardrulesTable extends Base {
  static observedAttributes = ["lang"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #focus = new Focus(this);
  readonly #given: Partial<Record<Property, unknown>> = {};
  readonly #read = Object.fromEntries(
    PROPERTIES.map((name) => [name, READERS[name](undefined)]),
  ) as Read;
  #changed: Set<Property> | undefined;
  #table: Table | undefined;

  static {
    for (const name of PROPERTIES) {
      // biome-ignore lint/complexity/noThisInStatic: once bundled, the class has no name yet here.
      Object.defineProperty(this.prototype, name, {
        get(this: CardrulesTable) {
          return this.#given[name];
        },
        set(this: CardrulesTable, value: unknown) {
          // The same refusal can come twice running.
          if (value === this.#given[name] && !(name === "notice" && value)) return;
          // Some frameworks clear a property by setting it to "".
          Object.assign(this.#read, { [name]: READERS[name](value === "" ? undefined : value) });
          this.#given[name] = value;
          this.#updateSoon().add(name);
        },
      });
    }
  }

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
    // What a page set before the element was defined hides the accessors.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  connectedCallback(): void {
    this.#updateSoon();
  }

  disconnectedCallback(): void {
    this.#updateSoon();
  }

  attributeChangedCallback(): void {
    this.#updateSoon();
  }

  /** Properties that are set together are drawn together. */
  #updateSoon(): Set<Property> {
    if (!this.#changed) queueMicrotask(() => this.#update());
    this.#changed ??= new Set();
    return this.#changed;
  }

  #update(): void {
    const changed = this.#changed ?? new Set();
    this.#changed = undefined;
    const sight = this.isConnected ? sightOf(this.#read) : undefined;
    if (!sight) {
      this.#table?.stop();
      this.#table = undefined;
      render(null, this.#root);
      return;
    }
    this.#table ??= new Table(sight, {
      draw: () => this.#draw(),
      glide: (motions, duration, change) => glide(this.#root, motions, duration, change),
      pace: () => this.#pace(),
      emit: (type, detail) =>
        this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    });
    this.#table.show(sight, changed);
  }

  #draw(): void {
    const table = this.#table as Table;
    speak(this.matches(":lang(ja)") ? "ja" : "en", table.faces);
    this.#focus.keep(table.step, () => render(<Felt table={table} />, this.#root));
  }

  #pace(): number {
    const time = getComputedStyle(this).getPropertyValue("--pace").trim();
    return (Number.parseFloat(time) || 0) * (time.endsWith("ms") ? 1 : 1000);
  }
}
