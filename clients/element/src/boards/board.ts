import type { Move } from "@cardrules/client";
import type { FunctionComponent } from "preact";
import type { Sight } from "../properties.ts";
import type { TableProps } from "../table.ts";

/** How one game looks. What is legal, and what anything means, is never decided here. */
export interface Board {
  View: FunctionComponent<TableProps>;
  /** A score with what it counts. Default: points. */
  unit?(score: number): string;
  /** For a game that is played by tapping places: whether this move needs no button. */
  isOnBoard?(move: Move): boolean;
  /** What several chosen cards are meant for, so that the referee can say why they will not do. */
  verbOfSeveral?(sight: Sight): string | undefined;
}
