import type { ComponentChildren } from "preact";
import type { MatchProps } from "../games/game-ui.ts";

interface Props extends MatchProps {
  /** The referee's sentence. */
  text: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** Something on the board that explains itself when it is tapped. */
export function Remark({ match, text, label, children, class: look = "badge remark" }: Props) {
  return (
    <button
      type="button"
      class={look}
      title={text}
      aria-label={label}
      onClick={() => match.advise(() => text)}
    >
      {children}
    </button>
  );
}
