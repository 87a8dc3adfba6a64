import { create, type GameInfo, GameRecordSchema, type Rules } from "@cardrules/client";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../games/index.ts";
import { localized, tr } from "../language.ts";
import type { Setup } from "../match/scene.ts";
import { randomSeed } from "../match/starting.ts";
import type { Task } from "../match/task.ts";
import { explain } from "../referee/client.ts";
import { Segments } from "../widgets/segments.tsx";
import { Options } from "./options.tsx";
import { overrides, presetValues } from "./values.ts";

const BASIC = "basic";

export function quickSetup(info: GameInfo): Setup {
  return setupOf(info, { players: usualPlayers(info), preset: BASIC, seed: randomSeed() }, false);
}

function usualPlayers(info: GameInfo): number {
  return GAMES[info.id]?.usualPlayers ?? info.minPlayers;
}

function setupOf(
  info: GameInfo,
  start: { players: number; preset: string; seed: bigint; rules?: Rules | undefined },
  passAndPlay: boolean,
): Setup {
  return { record: create(GameRecordSchema, { version: 1, game: info.id, ...start }), passAndPlay };
}

interface Props {
  info: GameInfo;
  task: Task;
  onStart(setup: Setup): void;
  onClose(): void;
}

export function SetupForm({ info, task, onStart, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [passAndPlay, setPassAndPlay] = useState(false);
  const [wantedPlayers, setPlayers] = useState(usualPlayers(info));
  const [preset, setPreset] = useState(BASIC);
  const [values, setValues] = useState(presetValues(info, BASIC));
  const [seed, setSeed] = useState("");
  const fixed = info.presets.find(({ id }) => id === preset)?.players;
  const players = fixed ?? wantedPlayers;
  const counts = Array.from({ length: info.maxPlayers + 1 }, (_, count) => count).filter((count) =>
    fixed ? count === fixed : count >= info.minPlayers,
  );
  const failure = task.failure.value;

  function readSeed(input: HTMLInputElement) {
    const digits = input.value.normalize("NFKC").trim();
    const valid = /^\d*$/.test(digits) && BigInt(digits) < 2n ** 64n;
    const advice = tr("Use a whole number below 2⁶⁴.", "2⁶⁴未満の整数を入力してください。");
    input.setCustomValidity(valid ? "" : advice);
    setSeed(digits);
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    const rules = overrides(info, preset, values);
    onStart(
      setupOf(
        info,
        { players, preset, rules, seed: seed ? BigInt(seed) : randomSeed() },
        passAndPlay,
      ),
    );
  }

  return (
    <dialog ref={dialog} class="setup" aria-labelledby="setup-title" onClose={onClose}>
      <form onSubmit={start}>
        <div class="setup-body">
          <h2 id="setup-title">{localized(info.names)}</h2>
          <p>{localized(info.description)}</p>
          <div class="setup-choices">
            <Segments
              label={tr("Opponents", "対戦相手")}
              value={passAndPlay}
              onChange={setPassAndPlay}
              choices={[
                [false, tr("The computer", "CPU")],
                [true, tr("Pass and play", "1台で交代")],
              ]}
            />
            <Segments
              label={tr("Players", "人数")}
              value={players}
              onChange={setPlayers}
              choices={counts.map((count) => [count, `${count}`])}
            />
            <Segments
              label={tr("Preset", "プリセット")}
              value={preset}
              onChange={(id) => {
                setPreset(id);
                setValues(presetValues(info, id));
              }}
              choices={info.presets.map(({ id, names }) => [id, localized(names)])}
            />
          </div>
          <Options key={preset} info={info} values={values} onChange={setValues} />
          <div class="options">
            <div class="option">
              <label for="seed">{tr("Seed", "シード")}</label>
              <input
                id="seed"
                class="numbers"
                inputMode="numeric"
                autocomplete="off"
                placeholder={tr("random", "ランダム")}
                onInput={(event) => readSeed(event.currentTarget)}
              />
              <p>
                {tr("The same seed gives the same deal.", "同じシードなら同じ配札になります。")}
              </p>
            </div>
          </div>
        </div>
        <div class="setup-foot">
          <p role="alert">{failure && explain(failure.error)}</p>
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
