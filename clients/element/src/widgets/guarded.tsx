import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Milliseconds: longer than a double tap. */
export const SETTLING = 500;

interface Props {
  class?: string;
  onPress(): void;
  children: ComponentChildren;
}

/**
 * A button that ends or uncovers something. It takes no press that was meant for the screen before
 * it: it wakes only after a moment without any.
 */
export function Guarded({ onPress, children, class: look = "button primary" }: Props) {
  const [awake, setAwake] = useState(false);
  const [earlyPresses, setEarlyPresses] = useState(0);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setAwake(true), SETTLING);
    return () => clearTimeout(timer);
  }, [earlyPresses]);
  return (
    <button
      type="button"
      class={`${look} guarded`}
      aria-disabled={!awake}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={() => (awake ? onPress() : setEarlyPresses(earlyPresses + 1))}
    >
      {children}
    </button>
  );
}
