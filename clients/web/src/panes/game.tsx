import { Guarded } from "@cardrules/table/widgets/guarded.tsx";
import { useState } from "preact/hooks";
import { tr } from "../language.ts";
import type { MatchProps } from "../match/match.ts";
import { download } from "../match/record-files.ts";
import { changeSettings, type Settings, settings } from "../settings.ts";
import { Segments } from "../widgets/segments.tsx";

interface Props extends MatchProps {
  onDone(): void;
}

export function GamePane({ match, onDone }: Props) {
  const { seed } = match.record;
  return (
    <div class="game-pane">
      <Preferences />
      <div class="row">
        <button type="button" class="button" onClick={() => download(match.record)}>
          {tr("Download record", "棋譜を保存")}
        </button>
        {match.canResign && (
          <Resign key={match.snapshot.value.seat} match={match} onDone={onDone} />
        )}
      </div>
      {seed !== undefined && (
        <p>
          {tr("Seed: ", "シード：")}
          <code>{`${seed}`}</code>
        </p>
      )}
      <p>
        {match.keeper.isSaved.value
          ? tr("The game is saved in this browser.", "対局はこのブラウザに保存されています。")
          : tr(
              "This browser will not save the game. Download its record to keep it.",
              "このブラウザには保存できません。残すには棋譜を保存してください。",
            )}
      </p>
    </div>
  );
}

function Resign({ match, onDone }: Props) {
  const [asking, setAsking] = useState(false);
  const who = match.name(match.snapshot.value.seat);
  function resign() {
    match.resign();
    onDone();
  }
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(!asking)}>
        {asking ? tr("Play on", "続ける") : tr("Resign", "投了")}
      </button>
      {asking && (
        <Guarded class="button danger" onPress={resign}>
          {tr(`Give up the match as ${who}`, `${who}として投了する`)}
        </Guarded>
      )}
    </>
  );
}

function Preferences() {
  return (
    <>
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
      <Segments<Settings["language"]>
        label={tr("Language", "言語")}
        value={settings.value.language}
        onChange={(language) => changeSettings({ language })}
        choices={[
          ["en", "English"],
          ["ja", "日本語"],
        ]}
      />
    </>
  );
}
