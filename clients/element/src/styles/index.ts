/// <reference path="./css.d.ts" />
import cards from "./cards.css" with { type: "text" };
import controls from "./controls.css" with { type: "text" };
import dock from "./dock.css" with { type: "text" };
import felt from "./felt.css" with { type: "text" };
import line from "./line.css" with { type: "text" };
import result from "./result.css" with { type: "text" };
import ring from "./ring.css" with { type: "text" };
import sevenBridge from "./seven-bridge.css" with { type: "text" };
import theme from "./theme.css" with { type: "text" };
import yubokumin from "./yubokumin.css" with { type: "text" };

const SHEETS = [theme, controls, cards, felt, dock, result, line, sevenBridge, ring, yubokumin];

let sheet: CSSStyleSheet | undefined;

/** Not a `<style>`, which a page's Content Security Policy may forbid. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(SHEETS.join(""));
  }
  return sheet;
}
