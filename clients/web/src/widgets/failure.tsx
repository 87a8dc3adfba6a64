import { tr } from "../language.ts";
import type { Task } from "../match/task.ts";
import { explain } from "../referee/client.ts";

export function Failure({ task }: { task: Task }) {
  const failure = task.failure.value;
  if (!failure) return null;
  return (
    <p class="notice failure" role="alert">
      <span>{explain(failure.error)}</span>
      <button type="button" class="button small" onClick={failure.retry}>
        {tr("Try again", "再試行")}
      </button>
    </p>
  );
}
