import type { Badge } from "@cardrules/client";
import type { ComponentChildren } from "preact";
import type { TableProps } from "../table.ts";

interface Props extends TableProps {
  /** The referee's sentence. */
  text: string;
  class?: string;
  label?: string;
  "data-pile"?: string;
  children: ComponentChildren;
}

/** Something on the board that explains itself when it is tapped. */
export function Remark({ table, text, label, children, ...look }: Props) {
  return (
    <button
      type="button"
      class="badge remark"
      {...look}
      title={text}
      aria-label={label}
      onClick={() => table.say(() => text)}
    >
      {children}
    </button>
  );
}

export function Badges({ table, badges }: TableProps & { badges: Badge[] }) {
  return (
    <span class="badges">
      {badges.map(({ label, text }) =>
        text ? (
          <Remark key={label} table={table} text={text}>
            {label}
          </Remark>
        ) : (
          <span key={label} class="badge">
            {label}
          </span>
        ),
      )}
    </span>
  );
}

/** What is in force for everyone. */
export function TableBadges({ table }: TableProps) {
  const badges = table.sight.scene.badges.filter(
    ({ player, pile }) => player === undefined && !pile,
  );
  return <Badges table={table} badges={badges} />;
}
