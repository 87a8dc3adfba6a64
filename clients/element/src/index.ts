import { CardrulesTable } from "./element.tsx";

export type { TableEvents, TableProperties } from "./properties.ts";
export { CardrulesTable };

declare global {
  interface HTMLElementTagNameMap {
    "cardrules-table": CardrulesTable;
  }
}

// A server that renders the app imports this too, and has no custom elements.
if (globalThis.customElements && !customElements.get("cardrules-table")) {
  customElements.define("cardrules-table", CardrulesTable);
}
