import type { Facts } from "@cardrules/client";
import { Spread } from "../cards/piles.tsx";
import { leadingUpTo } from "../news.ts";
import { cardsIn, endsDeal, typed } from "../parts.ts";
import type { Sight } from "../properties.ts";
import type { TableProps } from "../table.ts";
import { listed, points, signed, tr } from "../words.ts";

/** A deal's last move and its result. It takes the board's place, which is already the next deal. */
export function DealResult({ table, ending }: TableProps & { ending: Sight }) {
  const { points = [], reasons = [] } = ending.scene.dealResult ?? {};
  const ended = ending.events.findLast(endsDeal);
  const { hands } = ended?.game.case === "custom" || !ended ? {} : typed(ended);
  const lastMove = leadingUpTo(ending);
  // From the events, which everyone may see: the move itself could be a secret gift.
  const cards = lastMove.map(cardsIn).find((some) => some.length > 0) ?? [];
  const bestFirst = [...points.entries()].sort(([, a], [, b]) => b - a);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="board result" tabIndex={0}>
      <div class="last-move">
        <Spread cards={cards} />
        <p>
          {lastMove.map(({ text }) => `${text} `)}
          {table.moment === "over" && ended?.text}
        </p>
      </div>
      <table class="sheet">
        <thead>
          <tr>
            <th scope="col">{tr("Player", "プレイヤー")}</th>
            <th scope="col">{tr("This deal", "このラウンド")}</th>
            <th scope="col">{tr("Points", "得点")}</th>
            <th scope="col">{tr("Total", "合計")}</th>
          </tr>
        </thead>
        <tbody>
          {bestFirst.map(([player, scored]) => (
            <tr key={player} data-player={player}>
              <th scope="row">{table.name(player)}</th>
              <td>
                <p>{reasons[player]}</p>
                <Spread cards={hands?.[player]?.cards ?? []} />
              </td>
              <td>{signed(scored)}</td>
              <td>{ending.status.scores[player]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface StandingsProps {
  facts: Facts;
  name(player: number): string;
  unit: ((score: number) => string) | undefined;
}

/** The whole match, best first. */
export function Standings({ facts, name, unit = points }: StandingsProps) {
  return (
    <ol class="standings" aria-label={tr("Standings", "順位")}>
      {facts.standings.map(({ place, players, score, resigned }) => (
        <li key={players.join()} value={place} data-player={players[0]}>
          <span class="rank">{place}</span>
          <b>{listed(players.map(name))}</b>
          <span class="score">{unit(score)}</span>
          {resigned && <small>{tr("resigned", "投了")}</small>}
        </li>
      ))}
    </ol>
  );
}
