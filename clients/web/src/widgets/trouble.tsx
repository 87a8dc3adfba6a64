import { refusalOf } from "@cardrules/client";
import { KeyForm } from "../api/api-key.tsx";
import { tr } from "../language.ts";
import type { Task } from "../match/task.ts";
import { explain, mayPass } from "../referee/failures.ts";

/** Says that a task has failed, or is taking long, or asks for the API key that it needs. */
export function Trouble({ task }: { task: Task }) {
  const failure = task.failure.value;
  if (!failure && !task.slow.value) return null;
  if (refusalOf(failure?.error)?.rule === "API_KEY_REQUIRED") {
    return <KeyForm onKey={() => task.retry()} />;
  }
  return (
    <p class={failure ? "notice failure" : "notice waiting"} role="alert">
      <span>
        {failure ? explain(failure.error) : tr("Waiting for the referee…", "審判を待っています…")}
      </span>
      {(!failure || mayPass(failure.error)) && (
        <button type="button" class="button small" onClick={() => task.retry()}>
          {tr("Try again", "再試行")}
        </button>
      )}
    </p>
  );
}
