// The table as a static site, with the referee in Web Workers.
import { ConnectError, type Interceptor } from "@cardrules/client";
import { createOfflineClient, type Progress } from "@cardrules/client/offline";
import { signal } from "@preact/signals";
import { start } from "../app.tsx";
import { tr } from "../language.ts";
import { assumeLocalService } from "../referee/curl.ts";
import { recording } from "../referee/exchanges.ts";
import { keepCopy, OfflineCopy } from "./offline-copy.tsx";

const NOTHING_YET: Progress = { stage: "downloading", loaded: 0, total: 1 };
const loading = signal<Progress | ConnectError>(NOTHING_YET);

/** Shows why the referee did not load, until another call has it load again. */
const watching: Interceptor = (next) => async (request) => {
  if (loading.value instanceof ConnectError) loading.value = NOTHING_YET;
  try {
    return await next(request);
  } catch (error) {
    referee.ready.catch((cause) => {
      loading.value = cause;
    });
    throw error;
  }
};

const referee = createOfflineClient(new URL("referee/", location.href), {
  // So that a move never waits for a hint.
  workers: 2,
  interceptors: [recording, watching],
  onProgress(progress) {
    loading.value = progress;
    // Only now, so that the files are not fetched twice at once.
    if (progress.stage === "ready") keepCopy();
  },
});

function Status() {
  if (loading.value instanceof ConnectError)
    return <p class="status">{loading.value.rawMessage}</p>;
  const { stage, loaded, total } = loading.value;
  if (stage === "ready") return <OfflineCopy />;
  return (
    <label class="loading">
      {stage === "downloading"
        ? tr("Fetching the referee, once only…", "審判をダウンロードしています（初回のみ）…")
        : tr("Starting the referee…", "審判を起動しています…")}
      <progress max={total} value={loaded} />
    </label>
  );
}

assumeLocalService();
start(referee, <Status />);
