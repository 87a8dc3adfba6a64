import { SevenBridgePosition_Phase as Phase } from "@cardrules/client";
import { shortNames, sorted, spokenName } from "../cards/names.ts";
import { Spread, Stack } from "../cards/piles.tsx";
import { dealName, discardsName, points, stockName, tr } from "../language.ts";
import { Attempt, aimAt, aimChoice } from "../play/attempt.tsx";
import { meldName } from "../play/move-names.ts";
import { Remark } from "../play/remark.tsx";
import { othersInOrder, Seat } from "../play/seat.tsx";
import { partFor, sizeOf, typed } from "../referee/parts.ts";
import type { GameUi, MatchProps } from "./game-ui.ts";

const part = partFor("sevenBridge");

// Earlier discards that stay on show beside the latest.
const DISCARDS_SHOWN = 5;

function Board({ match }: MatchProps) {
  const scene = match.scene.value;
  const { hands, stock, discards, deal } = part(scene.position);
  const { onOffer, charge, reshufflesLeft } = part(scene.facts);
  const thrown = discards?.cards ?? [];
  return (
    <>
      <div class="places">
        {othersInOrder([...hands.keys()], scene.seat).map((player) => (
          <Place key={player} match={match} player={player} />
        ))}
      </div>
      <div class="centre">
        <span class="badges">
          <span class="badge">{dealName(deal, part(scene.rules).deals)}</span>
          <span class="badge">
            {tr(`Reshuffles: ${reshufflesLeft}`, `切り直し：残り${reshufflesLeft}`)}
          </span>
          {charge && (
            <Remark match={match} text={charge.text}>
              {tr(`Your charge: ${charge.total}`, `手札の失点：${charge.total}`)}
            </Remark>
          )}
        </span>
        <Attempt match={match} class="deck" {...aimAt(match, "draw")}>
          <Stack label={stockName()} count={sizeOf(stock)} />
        </Attempt>
        <span class={onOffer ? "stack thrown on-offer" : "stack thrown"}>
          {thrown.length > 0 ? (
            <Spread cards={thrown.slice(-DISCARDS_SHOWN)} />
          ) : (
            <span class="card vacant" />
          )}
          <span class="caption">
            {discardsName()} <b>{thrown.length}</b>
          </span>
        </span>
      </div>
      <div class="places">
        <Place match={match} player={scene.seat} />
      </div>
    </>
  );
}

function Place({ match, player }: MatchProps & { player: number }) {
  const { position, facts, status } = match.scene.value;
  const melds = [...part(position).melds.entries()].filter(([, meld]) => meld.owner === player);
  const about = (number: number) => () => {
    const { name = "", takes = [] } = part(facts).melds[number] ?? {};
    const cards = shortNames(takes);
    return cards ? tr(`${name}: takes ${cards}`, `${name}：${cards}を付けられます`) : name;
  };
  return (
    <div class="place">
      <Seat match={match} player={player} score={points(status.scores[player])} />
      <div class="melds">
        {melds.map(([number, { cards }]) => (
          <Attempt
            key={number}
            match={match}
            class="meld"
            label={`${meldName(number)}: ${cards.map(spokenName).join(", ")}`}
            about={about(number)}
            {...aimChoice(match, "layoff", number)}
          >
            <Spread cards={cards} />
            <span class="meld-number">{number}</span>
          </Attempt>
        ))}
      </div>
    </div>
  );
}

export const sevenBridge: GameUi = {
  cover: ["7C", "7D", "7S"],
  usualPlayers: 3,
  manyCards: true,
  Board,
  arrange: (hand) => sorted(hand),

  // A tap on a meld cannot say which card a joker is to stand for.
  isOnBoard: (move) => typed(move).kind === "layoff" && !typed(move).card?.includes("="),

  standingButtons: ({ position }) => (part(position).phase === Phase.PLAY ? ["meld"] : []),

  dealResult(ending) {
    const { kind } = part(ending);
    if (kind.case !== "dealEnded") return [];
    const { hands, reckoning, scores } = kind.value;
    return hands
      .map(({ cards }, player) => ({
        player,
        reason: cards.length > 0 ? reckoning?.charges[player]?.text : undefined,
        cards: sorted(cards),
        points: reckoning?.changes[player] ?? 0,
        total: scores[player] ?? 0,
      }))
      .sort((a, b) => b.points - a.points);
  },
};
