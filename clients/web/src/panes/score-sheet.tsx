import type { MatchProps } from "../games/game-ui.ts";
import { dealName, tr } from "../language.ts";
import { resultOf, Standings, signed } from "../play/result.tsx";
import { ofKind } from "../referee/parts.ts";

export function ScoreSheet({ match }: MatchProps) {
  const { steps, status } = match.scene.value;
  const endings = steps.flatMap(({ events }) => ofKind(events, "dealEnded"));
  const players = [...status.scores.keys()];
  return (
    <div class="score-sheet">
      <Standings match={match} />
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
            {endings.map((ending, deal) => (
              <tr key={deal}>
                <th scope="row">{dealName(deal)}</th>
                {resultOf(match, ending)
                  .sort((a, b) => a.player - b.player)
                  .map(({ player, points, total, title, reason }) => (
                    <td key={player} title={reason}>
                      {points === undefined ? total : signed(points)} <small>{title}</small>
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
