import { effect } from "@preact/signals";
import { render } from "preact";
import { App, start } from "./app.tsx";
import { settings } from "./settings.ts";

effect(() => {
  document.documentElement.lang = settings.value.language;
  document.documentElement.dataset.pace = settings.value.pace;
});
render(<App />, document.getElementById("page") as HTMLElement);
start();
