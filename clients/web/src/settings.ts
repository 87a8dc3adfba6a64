import { signal } from "@preact/signals";
import { recall, remember } from "./storage.ts";

/** Milliseconds that a computer's move stays on show, once its cards have come to rest. */
export const PACES = { slow: 1300, normal: 600, fast: 150, instant: 0 };
/** SuggestMove's budget. */
export const STRENGTHS = { easy: 1, normal: 2000, strong: 20000 };

export interface Settings {
  language: "en" | "ja";
  pace: keyof typeof PACES;
  strength: keyof typeof STRENGTHS;
}

function initial(): Settings {
  const saved = recall("settings", (json: Partial<Settings>) => json) ?? {};
  const language = String(saved.language ?? navigator.language);
  return {
    language: language.startsWith("ja") ? "ja" : "en",
    pace: saved.pace && saved.pace in PACES ? saved.pace : "normal",
    strength: saved.strength && saved.strength in STRENGTHS ? saved.strength : "normal",
  };
}

export const settings = signal(initial());

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  remember("settings", settings.value);
}
