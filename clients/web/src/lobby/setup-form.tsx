import { type GameInfo, refusalOf } from "@cardrules/client";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { folded, localized, tr } from "../language.ts";
import { type Mode, type Setup, usualName } from "../match/setup.ts";
import type { Task } from "../match/task.ts";
import { Segments } from "../widgets/segments.tsx";
import { Trouble } from "../widgets/trouble.tsx";
import { refusedEntry } from "./card-effects.tsx";
import {
  type Draft,
  editsFor,
  fixedPlayers,
  keepDraft,
  keptDraft,
  offeredPresets,
  setupOf,
  usualDraft,
  valuesIn,
} from "./draft.ts";
import { Options } from "./options.tsx";

/** What a phone's nameplate has room for. The referee takes more. */
const LONGEST_NAME = 12;

interface Props {
  info: GameInfo;
  task: Task;
  onStart(setup: Setup): void;
  onClose(): void;
}

export function SetupForm({ info, task, onStart, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [kept] = useState(() => keptDraft(info));
  const [draft, setDraft] = useState(kept);
  const [resets, setResets] = useState(0);
  const fixed = fixedPlayers(info, draft);
  const players = fixed ?? draft.players;
  const counts = Array.from({ length: info.maxPlayers + 1 }, (_, count) => count).filter((count) =>
    fixed ? count === fixed : count >= info.minPlayers,
  );
  const preset = info.presets.find(({ id }) => id === draft.preset);
  const refusal = refusalOf(task.failure.value?.error);

  function change(some: Partial<Draft>) {
    // "Try again" would start the game as it was before this change.
    task.cancel();
    setDraft({ ...draft, ...some });
  }

  function reset() {
    change(usualDraft(info));
    setResets(resets + 1);
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    keepDraft(info, draft);
    onStart(setupOf(info, draft));
  }

  function cancel() {
    // A start that was refused has kept its changes.
    keepDraft(info, kept);
    onClose();
  }

  return (
    <dialog ref={dialog} class="setup" aria-labelledby="setup-title" onClose={cancel}>
      <form onSubmit={start}>
        <div class="setup-body" key={resets}>
          <h2 id="setup-title">{localized(info.names)}</h2>
          <p>{localized(info.description)}</p>
          <div class="setup-choices">
            <Segments<Mode>
              label={tr("Opponents", "対戦相手")}
              value={draft.mode}
              onChange={(mode) => change({ mode })}
              choices={[
                ["computer", tr("The computer", "CPU")],
                ["passAndPlay", tr("Pass and play", "1台で交代")],
              ]}
            />
            <Segments
              label={tr("Players", "人数")}
              value={players}
              onChange={(players) => change({ players })}
              choices={counts.map((count) => [count, `${count}`])}
            />
            <Names draft={draft} people={draft.mode === "computer" ? 1 : players} change={change} />
            <Segments
              label={tr("Preset", "プリセット")}
              value={draft.preset}
              onChange={(preset) => change({ preset })}
              choices={offeredPresets(info, kept).map(({ id, names }) => [id, localized(names)])}
            />
          </div>
          {preset?.description && <p>{localized(preset.description)}</p>}
          <Options
            key={draft.preset}
            info={info}
            values={valuesIn(info, draft)}
            refusal={refusal}
            onChange={(values) => change({ edits: editsFor(info, draft, values) })}
          />
          <Seed draft={draft} change={change} />
        </div>
        <div class="setup-foot">
          {refusedEntry(refusal) === undefined && <Trouble task={task} />}
          <button type="button" class="button reset" onClick={reset}>
            {tr("Reset", "リセット")}
          </button>
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {tr("Cancel", "キャンセル")}
          </button>
          <button type="submit" class="button primary">
            {tr("Start", "開始")}
          </button>
        </div>
      </form>
    </dialog>
  );
}

interface FieldProps {
  draft: Draft;
  change(some: Partial<Draft>): void;
}

function Names({ draft, people, change }: FieldProps & { people: number }) {
  const names = Array.from(
    { length: Math.max(people, draft.names.length) },
    (_, player) => draft.names[player] ?? "",
  );
  return (
    <fieldset class="segments names">
      <legend>{people === 1 ? tr("Your name", "名前") : tr("Names", "名前")}</legend>
      {names.slice(0, people).map((name, player) => (
        <input
          key={player}
          name={`name${player}`}
          autocomplete="off"
          maxLength={LONGEST_NAME}
          aria-label={usualName(draft.mode, player)}
          placeholder={usualName(draft.mode, player)}
          value={name}
          onInput={(event) => change({ names: names.with(player, event.currentTarget.value) })}
        />
      ))}
    </fieldset>
  );
}

function Seed({ draft, change }: FieldProps) {
  const [typed, setTyped] = useState(draft.seed);
  function read(input: HTMLInputElement) {
    const seed = folded(input.value);
    const valid = /^\d*$/.test(seed) && BigInt(seed) < 2n ** 64n;
    const advice = tr("Use a whole number below 2⁶⁴.", "2⁶⁴未満の整数を入力してください。");
    input.setCustomValidity(valid ? "" : advice);
    setTyped(input.value);
    if (valid) change({ seed });
  }
  return (
    <div class="options">
      <div class="option">
        <label for="seed">{tr("Seed", "シード")}</label>
        <input
          id="seed"
          class="numbers"
          inputMode="numeric"
          autocomplete="off"
          placeholder={tr("random", "ランダム")}
          value={typed}
          onInput={(event) => read(event.currentTarget)}
        />
        <p>{tr("The same seed gives the same deal.", "同じシードなら同じ配札になります。")}</p>
      </div>
    </div>
  );
}
