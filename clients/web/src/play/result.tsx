import type { Event } from "@cardrules/client";
import { Spread } from "../cards/piles.tsx";
import type { MatchProps, ResultLine } from "../games/game-ui.ts";
import { listed, points, tr } from "../language.ts";
import type { Match } from "../match/match.ts";
import { leadingUpTo } from "../match/news.ts";
import { cardsIn, typed } from "../referee/parts.ts";

export const signed = (score: number) => (score > 0 ? `+${score}` : `${score}`);

export function resultOf({ ui }: Match, ending: Event): ResultLine[] {
  const totalsOnly = () =>
    (typed(ending).scores ?? []).map((total, player) => ({
      player,
      cards: [],
      points: undefined,
      total,
    }));
  return ui.dealResult?.(ending) ?? totalsOnly();
}

/** A deal's last move and its result. It takes the board's place, which is already the next deal. */
export function DealResult({ match, ending }: MatchProps & { ending: Event }) {
  const lastMove = leadingUpTo(ending, match.scene.value);
  // From the events, which everyone may see: the move itself could be a secret gift.
  const cards = lastMove.map(cardsIn).find((some) => some.length > 0) ?? [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="board result" tabIndex={0}>
      <div class="last-move">
        <Spread cards={cards} />
        <p>
          {lastMove.map(({ text }) => `${text} `)}
          {match.moment !== "resting" && ending.text}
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
          {resultOf(match, ending).map(({ player, title, reason, cards, points, total }) => (
            <tr key={player} data-player={player}>
              <th scope="row">
                {match.name(player)} {title && <small>{title}</small>}
              </th>
              <td>
                {reason && <p>{reason}</p>}
                <Spread cards={cards} />
              </td>
              <td>{points !== undefined && signed(points)}</td>
              <td>{total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The whole match, best first. */
export function Standings({ match }: MatchProps) {
  const { unit = points } = match.ui;
  return (
    <ol class="standings" aria-label={tr("Standings", "順位")}>
      {match.scene.value.facts.standings.map(({ place, players, score, resigned }) => (
        <li key={players.join()} value={place} data-player={players[0]}>
          <span class="rank">{place}</span>
          <b>{listed(players.map(match.name))}</b>
          <span class="score">{unit(score)}</span>
          {resigned && <small>{tr("resigned", "投了")}</small>}
        </li>
      ))}
    </ol>
  );
}
