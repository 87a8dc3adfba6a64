// The buttons under the hand. They come from the legal moves, so a new rule needs nothing here.
import type { Move } from "@cardrules/client";
import { rankName } from "../cards/names.ts";
import type { MatchProps } from "../games/game-ui.ts";
import { tr } from "../language.ts";
import { needsNoChoice, reachable } from "../match/choice.ts";
import { typed } from "../referee/parts.ts";
import { Roving } from "../widgets/roving.tsx";
import { Attempt, aimChoice } from "./attempt.tsx";
import { kindName, moveName } from "./move-names.ts";

const ranksOf = (moves: Move[]) => [...new Set(moves.flatMap((move) => typed(move).ranks ?? []))];

export function Actions({ match }: MatchProps) {
  const { ui } = match;
  const scene = match.scene.value;
  const offered = scene.legal.filter((move) => !ui.isOnBoard?.(move));
  const standing = scene.legal.length > 0 ? (ui.standingButtons?.(scene) ?? []) : [];
  const kinds = new Set([...standing, ...offered.map((move) => typed(move).kind)]);
  const chosen = new Set(match.chosenMoves.value);
  const ready = offered.filter((move) => chosen.has(move) || needsNoChoice(move));
  return (
    <div class="actions">
      {ranksOf(offered).length > 0 && <Ranks match={match} />}
      {[...kinds].map((kind) => (
        <Buttons
          key={kind}
          match={match}
          kind={kind}
          moves={ready.filter((move) => typed(move).kind === kind)}
        />
      ))}
    </div>
  );
}

/** One for each way in which the choice can be read, or one that asks why there is none. */
function Buttons({ match, kind, moves }: MatchProps & { kind: string; moves: Move[] }) {
  if (moves.length === 0 && !match.ui.manyCards) return null;
  const { notation } = aimChoice(match, kind);
  const text = (move: Move | undefined) =>
    (move && (moves.length > 1 ? moveName(match, move) : match.ui.labelOf?.(move))) ??
    kindName(kind);
  return (moves.length > 0 ? moves : [undefined]).map((move, place) => (
    <Attempt key={place} match={match} move={move} notation={notation}>
      {text(move)}
    </Attempt>
  ));
}

function Ranks({ match }: MatchProps) {
  const { legal } = match.scene.value;
  const named = match.choice.value.others;
  const possible = ranksOf(reachable(legal, { cards: [], others: named }));
  const toggle = (rank: string) =>
    match.choose({
      cards: [],
      others: named.includes(rank) ? named.filter((other) => other !== rank) : [...named, rank],
    });
  return (
    <Roving class="ranks" label={tr("Ranks", "数字")}>
      {ranksOf(legal).map((rank) => (
        <button
          key={rank}
          type="button"
          class="button small"
          aria-pressed={named.includes(rank)}
          data-playable={match.yourTurn && possible.includes(rank) ? "" : undefined}
          onClick={() => toggle(rank)}
        >
          {rankName(rank)}
        </button>
      ))}
    </Roving>
  );
}
