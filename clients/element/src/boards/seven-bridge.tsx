import { SevenBridgePosition_Phase as Phase } from "@cardrules/client";
import { shortNames, spokenName } from "../cards/names.ts";
import { Spread, Stack } from "../cards/piles.tsx";
import { Attempt, aimAt, attemptOf } from "../felt/attempt.tsx";
import { Badges, Remark } from "../felt/remark.tsx";
import { othersOf, Seat } from "../felt/seat.tsx";
import { partFor } from "../parts.ts";
import type { TableProps } from "../table.ts";
import { titled, tr } from "../words.ts";
import type { Board } from "./board.ts";

const part = partFor("sevenBridge");

// Earlier discards that stay on show beside the latest.
const DISCARDS_SHOWN = 5;

function View({ table }: TableProps) {
  const { seat, facts, scene } = table.sight;
  const { onOffer, charge } = part(facts);
  const { id, label, cards: thrown } = table.pile("discards");
  return (
    <>
      <div class="places">
        {othersOf(table).map((player) => (
          <Place key={player} table={table} player={player} />
        ))}
      </div>
      <div class="centre">
        <span class="badges">
          <Badges
            table={table}
            badges={scene.badges.filter(({ player }) => player === undefined)}
          />
          {charge && (
            <Remark table={table} text={charge.text}>
              {titled(tr("Your charge", "手札の失点"), `${charge.total}`)}
            </Remark>
          )}
        </span>
        <Attempt class="deck" {...aimAt(table, "stock", () => "")}>
          <Stack pile={table.pile("stock")} />
        </Attempt>
        <span class={onOffer ? "stack thrown on-offer" : "stack thrown"} data-pile={id}>
          {thrown.length > 0 ? (
            <Spread cards={thrown.slice(-DISCARDS_SHOWN)} />
          ) : (
            <span class="card vacant" />
          )}
          <span class="caption">
            {label} <b>{thrown.length}</b>
          </span>
        </span>
      </div>
      <div class="places">
        <Place table={table} player={seat} />
      </div>
    </>
  );
}

function Place({ table, player }: TableProps & { player: number }) {
  const { view, facts } = table.sight;
  const melds = [...part(view).melds.entries()].filter(([, meld]) => meld.owner === player);
  return (
    <div class="place">
      <Seat table={table} player={player} />
      <div class="melds">
        {melds.map(([number, meld]) => {
          const { id, label, cards } = table.pile(`melds.${number}`);
          const takes = shortNames(part(facts).melds[number]?.takes ?? []);
          const about = () =>
            takes ? titled(label, tr(`takes ${takes}`, `${takes}を付けられます`)) : label;
          return (
            <Attempt
              key={id}
              class="meld"
              data-pile={id}
              label={titled(label, meld.cards.map(spokenName).join(", "))}
              {...aimAt(table, id, about, attemptOf(table, "layoff", number))}
            >
              {/* The view names a joker as the card that it stands for. */}
              <Spread cards={cards.length === meld.cards.length ? meld.cards : cards} />
            </Attempt>
          );
        })}
      </div>
    </div>
  );
}

export const sevenBridge: Board = {
  View,
  verbOfSeveral: ({ view }) => (part(view).phase === Phase.PLAY ? "meld" : undefined),
};
