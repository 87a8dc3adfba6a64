import type { Facts } from "@cardrules/client";
import { boardOf } from "@cardrules/table/boards/index.ts";
import { Standings } from "@cardrules/table/felt/result.tsx";
import { endsDeal, typed } from "@cardrules/table/parts.ts";
import { signed } from "@cardrules/table/words.ts";
import { tr } from "../language.ts";
import type { MatchProps } from "../match/match.ts";

export function ScoreSheet({ match }: MatchProps) {
  const { steps, status, view, openingScores } = match.snapshot.value;
  // A replay has no scenes, so a deal's row is what the totals gained by it.
  const endings = steps
    .flatMap(({ events }) => events.filter(endsDeal).map(typed))
    .filter(({ scores }) => scores);
  const gain = (row: number, player: number) =>
    (endings[row]?.scores?.[player] ?? 0) -
    ((endings[row - 1]?.scores ?? openingScores)[player] ?? 0);
  const players = [...status.scores.keys()];
  return (
    <div class="score-sheet">
      <Standings
        facts={view.facts as Facts}
        name={match.name}
        unit={boardOf(view.game.case).unit}
      />
      {endings.length > 0 && (
        <table class="sheet">
          <thead>
            <tr>
              <td />
              {players.map((player) => (
                <th key={player} scope="col" data-player={player}>
                  {match.name(player)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {endings.map(({ deal, explanation }, row) => (
              <tr key={row}>
                <th scope="row">
                  {tr(`Deal ${(deal ?? row) + 1}`, `ラウンド${(deal ?? row) + 1}`)}
                </th>
                {players.map((player) => (
                  <td key={player}>
                    {signed(gain(row, player))} <small>{explanation?.titleNames?.[player]}</small>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{tr("Total", "合計")}</th>
              {players.map((player) => (
                <td key={player}>{status.scores[player]}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      )}
    </div>
  );
}
