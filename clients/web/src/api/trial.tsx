import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { curl } from "../referee/curl.ts";
import { Command, Listing } from "../widgets/copy.tsx";
import { ask, withKeyHeader } from "./api-key.tsx";
import type { Call, Schema } from "./openapi.ts";

const START = { game: "battle_line", seed: "7" };
/** The calls whose game the other examples go on with. */
const FOLLOWED = ["NewGame", "ApplyMove"];

/** Values for the examples, by field. They come from a real deal, so each example can be sent. */
const samples = signal<Record<string, unknown>>({ ...START, state: "", player: 0 });

interface Answer {
  state?: string;
  status?: { playersToAct: number[] };
  playerTokens?: string[];
}

async function post(path: string, body: object) {
  const response = await ask(path, { method: "POST", body: JSON.stringify(body) });
  return response.json();
}

export const dealSamples = (): Promise<void> =>
  post("v1/new-game", START).then((answer) => follow(START, answer));

/** Turns the examples to the game that a call has answered with. */
async function follow(request: Record<string, unknown>, answer: Answer): Promise<void> {
  const { state, status, playerTokens } = answer;
  if (!state || !status) return;
  const earlier = samples.value;
  const isNew = "game" in request;
  const tokens = isNew ? playerTokens : (earlier.playerTokens as string[] | undefined);
  const player = status.playersToAct[0] ?? 0;
  const asking = { state, player, playerToken: tokens?.[player] };
  const notation = (await post("v1/legal-moves", asking)).moves?.[0]?.notation;
  // Only a seeded start makes a record.
  const { game, players, preset, rules, seed } = request;
  const record = { version: 1, game, players, preset, rules, seed, moves: [notation] };
  samples.value = {
    ...earlier,
    ...asking,
    playerTokens: tokens,
    move: { notation },
    calls: [{ legalMoves: asking }, { getView: asking }],
    ...(game !== undefined && seed !== undefined && { record }),
  };
}

function example(request: Schema): string {
  const fields = Object.keys(request.properties ?? {}).filter((name) => name in samples.value);
  return JSON.stringify(
    Object.fromEntries(fields.map((name) => [name, samples.value[name]])),
    null,
    2,
  );
}

/** A reader's own text, and the samples at the time of writing. */
interface Edited {
  text: string;
  samples: Record<string, unknown>;
}

/** The fields that the reader has left alone, such as `state`, still go on with the game. */
function updated({ text, samples: then }: Edited): string {
  if (then === samples.value) return text;
  try {
    const fields = Object.entries(JSON.parse(text)).map(([name, value]) => {
      const isUntouched = JSON.stringify(value) === JSON.stringify(then[name]);
      return [name, isUntouched ? samples.value[name] : value];
    });
    return JSON.stringify(Object.fromEntries(fields), null, 2);
  } catch {
    return text;
  }
}

export function Trial({ call, request }: { call: Call; request: Schema | undefined }) {
  const [edited, edit] = useState<Edited>();
  const [answer, setAnswer] = useState<{ status: string; text: string }>();
  const body = request && (edited ? updated(edited) : example(request));

  async function send() {
    try {
      const response = await ask(call.path.slice(1), { method: call.verb, body });
      const json = await response.json();
      if (response.ok && FOLLOWED.includes(call.name)) await follow(JSON.parse(body ?? "{}"), json);
      setAnswer({ status: `HTTP ${response.status}`, text: JSON.stringify(json, null, 2) });
    } catch (error) {
      setAnswer({ status: "No answer", text: String(error) });
    }
  }

  return (
    <div class="trial">
      {body !== undefined && (
        <textarea
          aria-label={`The body of ${call.name}`}
          spellcheck={false}
          rows={Math.min(body.split("\n").length + 3, 14)}
          value={body}
          onInput={(event) => edit({ text: event.currentTarget.value, samples: samples.value })}
        />
      )}
      <Command text={withKeyHeader(curl(call.path, body?.replace(/\n\s*/g, " ")))} />
      <div class="sending">
        <button
          type="button"
          class="button primary small"
          aria-label={`Send ${call.name}`}
          onClick={send}
        >
          Send
        </button>
        {edited && (
          <button
            type="button"
            class="button small"
            aria-label={`Reset ${call.name}`}
            onClick={() => edit(undefined)}
          >
            Reset
          </button>
        )}
        <output>{answer?.status}</output>
      </div>
      {answer && (
        <div class="response">
          <Listing text={answer.text} />
        </div>
      )}
    </div>
  );
}
