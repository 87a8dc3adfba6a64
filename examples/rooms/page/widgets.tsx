import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "./connection.ts";
import { tr } from "./words.ts";

/** Longer than a double tap. */
const SETTLING_MS = 500;
const PATIENCE_MS = 1500;

export interface Connected {
  connection: Connection;
}

/** It takes no tap that was meant for what stood in its place a moment ago. */
export function Button(props: { press(): void; class?: string; children: ComponentChildren }) {
  const [isAwake, setAwake] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setAwake(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [isAwake]);
  const press = () => {
    setAwake(false);
    if (isAwake) props.press();
  };
  return (
    <button type="button" class={props.class} aria-disabled={!isAwake} onClick={press}>
      {props.children}
    </button>
  );
}

/** The time, with which the component is drawn again twice a second. */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/** Says so when the back end or the referee keeps the player waiting. */
export function Delay({ connection: { isLost, askedAt, clocks, clocksAt } }: Connected) {
  const since = clocks.some(({ held }) => held) ? clocksAt : askedAt;
  const isSlow = useNow() - (since ?? Infinity) > PATIENCE_MS;
  return (
    <p class="delay" role="status">
      {isLost
        ? tr("The connection is lost. Trying again…", "接続が切れました。再接続しています…")
        : isSlow && tr("Waiting for the referee…", "審判の応答を待っています…")}
    </p>
  );
}
