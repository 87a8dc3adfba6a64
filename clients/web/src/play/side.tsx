import { useState } from "preact/hooks";
import type { MatchProps } from "../games/game-ui.ts";
import { localized, tr } from "../language.ts";
import { defaultOf, isOn, valuesOf } from "../lobby/values.ts";
import { changeSettings, type Settings, settings } from "../settings.ts";
import { Segments } from "../widgets/segments.tsx";
import { Developer } from "./developer.tsx";
import { Log } from "./log.tsx";

const PANES = [
  { title: () => tr("Moves", "棋譜"), Pane: Log },
  { title: () => tr("Rules", "ルール"), Pane: RulesInForce },
  { title: () => tr("Settings", "設定"), Pane: Pace },
  { title: () => tr("Developer", "開発者"), Pane: Developer },
];

export function Side({ match }: MatchProps) {
  const [open, setOpen] = useState(0);
  const Pane = PANES[open]?.Pane ?? Log;
  return (
    <aside class="side">
      <div class="tabs">
        {PANES.map(({ title }, place) => (
          <button
            key={place}
            type="button"
            aria-pressed={place === open}
            onClick={() => setOpen(place)}
          >
            {title()}
          </button>
        ))}
      </div>
      <Pane match={match} />
    </aside>
  );
}

function RulesInForce({ match }: MatchProps) {
  const values = valuesOf(match.scene.value.rules);
  const telling = match.info.options.filter((option) => {
    const value = values[option.jsonName];
    return isOn(value) || isOn(defaultOf(option));
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="pane" tabIndex={0}>
      <p>{localized(match.info.description)}</p>
      <dl>
        {telling.map(({ name, names, meaning, jsonName }) => {
          const value = values[jsonName];
          return (
            <div key={name}>
              <dt>
                {localized(names)}
                {value !== true && `: ${value === false ? tr("off", "なし") : value}`}
              </dt>
              <dd>{localized(meaning)}</dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}

function Pace() {
  return (
    <div class="pane">
      <Segments<Settings["pace"]>
        label={tr("Pace of play", "進行の速さ")}
        value={settings.value.pace}
        onChange={(pace) => changeSettings({ pace })}
        choices={[
          ["slow", tr("Slow", "遅い")],
          ["normal", tr("Normal", "普通")],
          ["fast", tr("Fast", "速い")],
          ["instant", tr("Instant", "即時")],
        ]}
      />
      <Segments<Settings["strength"]>
        label={tr("Computer's strength", "CPUの強さ")}
        value={settings.value.strength}
        onChange={(strength) => changeSettings({ strength })}
        choices={[
          ["easy", tr("Easy", "弱い")],
          ["normal", tr("Medium", "普通")],
          ["strong", tr("Strong", "強い")],
        ]}
      />
    </div>
  );
}
