import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { curl, serviceUrl } from "../referee/curl.ts";
import { Command, Listing } from "../widgets/copy.tsx";
import type { Call, Schema } from "./openapi.ts";

const START = { game: "battle_line", seed: "7" };

/** Values for the examples, by field. They come from a real deal, so each example can be sent. */
const samples = signal<Record<string, unknown>>({ ...START, state: "", player: 0 });

async function post(path: string, body: object) {
  const response = await fetch(serviceUrl(path), { method: "POST", body: JSON.stringify(body) });
  return response.json();
}

export async function dealSamples(): Promise<void> {
  const { state } = await post("v1/new-game", START);
  if (!state) return;
  const { notation } = (await post("v1/legal-moves", { state })).moves[0];
  const record = { version: 1, ...START, moves: [notation] };
  const calls = [{ legalMoves: { state } }, { getView: { state } }];
  samples.value = { ...samples.value, state, move: { notation }, record, calls };
}

function example(request: Schema): string {
  const fields = Object.keys(request.properties ?? {}).filter((name) => name in samples.value);
  return JSON.stringify(
    Object.fromEntries(fields.map((name) => [name, samples.value[name]])),
    null,
    2,
  );
}

export function Trial({ call, request }: { call: Call; request: Schema | undefined }) {
  const [edited, edit] = useState<string>();
  const [answer, setAnswer] = useState<{ status: string; text: string }>();
  const body = request && (edited ?? example(request));

  async function send() {
    try {
      const response = await fetch(serviceUrl(call.path.slice(1)), { method: call.verb, body });
      setAnswer({
        status: `HTTP ${response.status}`,
        text: JSON.stringify(await response.json(), null, 2),
      });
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
          onInput={(event) => edit(event.currentTarget.value)}
        />
      )}
      <Command text={curl(call.path, body?.replace(/\n\s*/g, " "))} />
      <div class="sending">
        <button
          type="button"
          class="button primary small"
          aria-label={`Send ${call.name}`}
          onClick={send}
        >
          Send
        </button>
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
