// The page's side of the service worker: it asks for a copy of the site, and says if there is one.
import { signal } from "@preact/signals";
import { tr } from "../language.ts";

const copy = signal<"saving" | "saved" | "failed" | "impossible">("saving");

export async function keepCopy(): Promise<void> {
  // Plain HTTP has no service workers, and nor have some private windows.
  if (!navigator.serviceWorker) {
    copy.value = "impossible";
    return;
  }
  copy.value = "saving";
  copy.value = (await isKept().catch(() => false)) ? "saved" : "failed";
}

/** The keeper becomes active only once it has every file. */
async function isKept(): Promise<boolean> {
  const { installing, waiting, active } = await navigator.serviceWorker.register("keeper.js");
  const keeper = (active ?? waiting ?? installing) as ServiceWorker;
  while (keeper.state !== "activated" && keeper.state !== "redundant") {
    await new Promise((changed) => keeper.addEventListener("statechange", changed, { once: true }));
  }
  return keeper.state === "activated";
}

export function OfflineCopy() {
  const words = {
    saving: tr("Saving a copy for offline play…", "オフライン用に保存しています…"),
    saved: tr(
      "Saved on this device: this page now opens with no network.",
      "この端末に保存しました。オフラインでも開けます。",
    ),
    failed: tr("The copy for offline play was not saved.", "オフライン用に保存できませんでした。"),
    impossible: tr(
      "No copy for offline play can be saved here: that needs HTTPS, and an ordinary window.",
      "オフライン用には保存できません。HTTPSで、通常のウィンドウから開いてください。",
    ),
  };
  return (
    <p class="status" role="status" data-copy={copy.value}>
      {words[copy.value]}
      {copy.value === "failed" && (
        <button type="button" class="button small" onClick={keepCopy}>
          {tr("Try again", "再試行")}
        </button>
      )}
    </p>
  );
}
