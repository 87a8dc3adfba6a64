import { SevenBridgePosition_Phase as Phase } from "@cardrules/client";
import { spokenName } from "../../cards/names.ts";
import { Spread, Stack } from "../../cards/piles.tsx";
import { tr } from "../../language.ts";
import type { Match } from "../../match/match.ts";
import { Attempt, exactMoves, Readings, withCards } from "../../play/attempt.tsx";
import { othersInOrder, Seat } from "../../play/seat.tsx";
import type { MatchProps } from "../game-ui.ts";
import { dealOf, discards, pass, points, stock } from "../phrases.ts";
import { partFor, sizeOf } from "../pick.ts";

export const part = partFor("sevenBridge");

// Earlier discards that stay on show beside the latest.
const DISCARDS_SHOWN = 6;

function plain(match: Match, notation: string) {
  return { notation, move: match.scene.value.legal.find((move) => move.notation === notation) };
}

export function Board({ match }: MatchProps) {
  const { position: whole, rules, seat } = match.scene.value;
  const position = part(whole);
  const thrown = position.discards?.cards ?? [];
  const onOffer = position.phase === Phase.TAKE || position.phase === Phase.CLAIM;
  const others = othersInOrder([...position.hands.keys()], seat);
  return (
    <>
      <div class="places">
        {others.map((player) => (
          <Place key={player} match={match} player={player} />
        ))}
      </div>
      <div class="centre">
        <Attempt match={match} class="deck" {...plain(match, "draw")}>
          <Stack label={stock()} count={sizeOf(position.stock)} />
        </Attempt>
        <span class={onOffer ? "stack thrown on-offer" : "stack thrown"}>
          {thrown.length > 0 ? (
            <Spread cards={thrown.slice(-DISCARDS_SHOWN)} />
          ) : (
            <span class="card vacant" />
          )}
          <span class="caption">
            {discards()} <b>{thrown.length}</b>
          </span>
        </span>
        <span class="badge corner">{dealOf(position.deal, part(rules).deals)}</span>
      </div>
      <div class="places">
        <Place match={match} player={seat} />
      </div>
    </>
  );
}

function Place({ match, player }: MatchProps & { player: number }) {
  const { position, status } = match.scene.value;
  const melds = [...part(position).melds.entries()].filter(([, meld]) => meld.owner === player);
  return (
    <div class="place">
      <Seat match={match} player={player} score={points(status.scores[player])} />
      <div class="melds">
        {melds.map(([number, { cards }]) => {
          const notation = withCards(match, "layoff", number);
          return (
            <Attempt
              key={number}
              match={match}
              class="meld"
              label={`${tr(`Meld ${number}`, `メルド${number}`)}: ${cards.map(spokenName).join(", ")}`}
              notation={notation}
              move={exactMoves(match).find((move) => move.notation === notation)}
            >
              <Spread cards={cards} />
              <span class="meld-number">{number}</span>
            </Attempt>
          );
        })}
      </div>
    </div>
  );
}

export function Actions({ match }: MatchProps) {
  const { phase } = part(match.scene.value.position);
  const withChosen = (verb: "pon" | "chi" | "meld" | "discard", text: string) => (
    <Readings
      match={match}
      text={text}
      notation={withCards(match, verb)}
      moves={exactMoves(match).filter((move) => part(move).kind.case === verb)}
    />
  );
  const nikoniko = plain(match, "nikoniko");
  if (phase === Phase.PLAY) {
    return (
      <>
        {withChosen("meld", tr("Meld", "場に出す"))}
        {withChosen("discard", tr("Discard", "捨てる"))}
        {nikoniko.move && (
          <Attempt match={match} {...nikoniko}>
            {match.ui.describeMove(nikoniko.move)}
          </Attempt>
        )}
      </>
    );
  }
  const asked = phase === Phase.CLAIM;
  return (
    <>
      {withChosen("pon", tr("Pon", "ポン"))}
      {withChosen("chi", tr("Chi", "チー"))}
      <Attempt match={match} {...plain(match, asked ? "pass" : "draw")}>
        {asked ? pass() : tr("Draw", "引く")}
      </Attempt>
    </>
  );
}
