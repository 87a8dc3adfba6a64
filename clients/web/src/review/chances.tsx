import { useEffect, useMemo, useState } from "preact/hooks";
import { tr } from "../language.ts";
import type { MatchProps } from "../match/match.ts";
import { Task } from "../match/task.ts";
import { settings } from "../settings.ts";
import { Segments } from "../widgets/segments.tsx";
import { Trouble } from "../widgets/trouble.tsx";
import { costliest, type Turn, weighTurns } from "./weighing.ts";

const percent = (share: number) => `${Math.round(100 * share)}%`;

/** A player's chances through a record, and the moves that cost them most. */
export function Chances({ match, onDone }: MatchProps & { onDone(): void }) {
  const [player, setPlayer] = useState(0);
  const [{ turns, total }, setProgress] = useState({ turns: [] as Turn[], total: 0 });
  const task = useMemo(() => new Task(), []);
  const { language } = settings.value;
  useEffect(() => {
    const show = (signal: AbortSignal) => (turns: Turn[], total: number) =>
      signal.aborted || setProgress({ turns, total });
    setProgress({ turns: [], total: 0 });
    task.run(
      (signal) => weighTurns(match.setup, player, show(signal), signal),
      () => {},
    );
    return () => task.cancel();
  }, [match, player, language, task]);
  const marked = costliest(turns);
  function goTo({ moveCount }: Turn) {
    match.goTo(moveCount);
    onDone();
  }
  function summary(): string {
    const count = `${turns.length} / ${total}`;
    if (task.busy.value) return tr(`Weighing the moves: ${count}`, `手を評価しています：${count}`);
    if (marked.length) return tr("The moves that cost most:", "損の大きかった手：");
    return tr("No move cost much.", "大きな損をした手はありません。");
  }
  return (
    <div class="chances" data-busy={task.busy.value}>
      <Segments<number>
        label={tr("Expected share of the deal, for", "このラウンドの期待値")}
        value={player}
        onChange={setPlayer}
        choices={match.setup.names.map((_, each) => [each, match.name(each)])}
      />
      <Chart turns={turns} marked={marked} moves={match.record.moves.length} />
      {task.failure.value ? <Trouble task={task} /> : <p>{summary()}</p>}
      <ol>
        {marked.map((turn, place) => (
          <li key={turn.moveCount}>
            <button type="button" onClick={() => goTo(turn)}>
              <b class="mark">{place + 1}</b>
              <Mistake turn={turn} />
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Mistake({ turn }: { turn: Turn }) {
  const { moveCount, played, better, value, cost, isCertain } = turn;
  const worth = (share: number) =>
    isCertain ? percent(share) : tr(`about ${percent(share)}`, `約${percent(share)}`);
  return (
    <span>
      {tr(
        `Move ${moveCount + 1}: ${played} (${worth(value)})`,
        `${moveCount + 1}手目：${played}（${worth(value)}）`,
      )}
      <strong>
        {tr(
          `Better: ${better} (${worth(value + cost)})`,
          `より良い手：${better}（${worth(value + cost)}）`,
        )}
      </strong>
    </span>
  );
}

function Chart({ turns, marked, moves }: { turns: Turn[]; marked: Turn[]; moves: number }) {
  const x = (moveCount: number) => 44 + (244 * moveCount) / Math.max(1, moves - 1);
  const y = (share: number) => 132 - 120 * share;
  const [first, last] = [turns[0], turns.at(-1)].map((turn) => percent(turn?.value ?? 0));
  const label = tr(`Chances, from ${first} to ${last}`, `形勢：${first}から${last}`);
  return (
    <svg viewBox="0 0 300 156" role="img" aria-label={label}>
      {[0, 0.5, 1].map((share) => (
        <g key={share} class="axis">
          <line x1={x(0)} x2={288} y1={y(share)} y2={y(share)} />
          <text x={32} y={y(share) + 4}>
            {percent(share)}
          </text>
        </g>
      ))}
      <text class="axis" x={288} y={153}>
        {tr(`Move ${moves}`, `${moves}手目`)}
      </text>
      <polyline points={turns.map((turn) => `${x(turn.moveCount)},${y(turn.value)}`).join(" ")} />
      {marked.map(({ moveCount, value, cost }, place) => (
        <g key={moveCount} class="marked" transform={`translate(${x(moveCount)} ${y(value)})`}>
          <line y2={y(value + cost) - y(value)} />
          <circle r={8} />
          <text y={4}>{place + 1}</text>
        </g>
      ))}
    </svg>
  );
}
