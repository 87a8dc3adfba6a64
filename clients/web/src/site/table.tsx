// The table as a static site, with the referee in a Web Worker.
import { createOfflineClient } from "@cardrules/client/offline";
import { signal } from "@preact/signals";
import { start } from "../app.tsx";
import { tr } from "../language.ts";
import { assumeLocalService } from "../referee/curl.ts";
import { recording } from "../referee/exchanges.ts";

const progress = signal({ stage: "downloading", loaded: 0, total: 1 });

const referee = createOfflineClient(new URL("referee/", location.href), {
  interceptors: [recording],
  onProgress(latest) {
    progress.value = latest;
  },
});

function Loading() {
  const { stage, loaded, total } = progress.value;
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
start(referee, <Loading />);
// Afterwards, so that the files are not fetched twice at once. Plain HTTP has no service workers.
referee.ready.then(
  () => navigator.serviceWorker?.register("keeper.js"),
  () => {}, // The first screen says that the games could not be listed.
);
