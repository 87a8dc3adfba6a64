import { tr } from "../language.ts";
import type { Task } from "../match/task.ts";
import { explain, mayPass } from "../referee/failures.ts";

/** Says that a task has failed, or is taking long. */
export function Trouble({ task }: { task: Task }) {
  const failure = task.failure.value;
  if (!failure && !task.slow.value) return null;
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
