// For a service that admits callers by API key.
import type { Interceptor } from "@cardrules/client";
import { tr } from "../language.ts";
import { serviceUrl } from "../referee/curl.ts";

/** The table and the API page share it, so a tab is asked only once. */
const STORED_AS = "cardrules.apiKey";

let key = inStorage((storage) => storage.getItem(STORED_AS)) ?? "";

/** Where a browser forbids storage, the key lasts as long as the page. */
function inStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function ask(path: string, request: RequestInit = {}): Promise<Response> {
  const headers: HeadersInit = key ? { authorization: `Bearer ${key}` } : {};
  return fetch(serviceUrl(path), { ...request, headers });
}

export const withKey: Interceptor = (next) => (request) => {
  if (key) request.header.set("authorization", `Bearer ${key}`);
  return next(request);
};

/** A command names a variable, so that the key is neither shown nor copied. */
export function withKeyHeader(curl: string): string {
  return key ? `${curl} -H "Authorization: Bearer $CARDRULES_API_KEY"` : curl;
}

export function KeyForm({ onKey }: { onKey: () => void }) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    // It may be shown inside the set-up form.
    event.stopPropagation();
    const typed = new FormData(event.currentTarget as HTMLFormElement).get("key");
    key = String(typed).normalize("NFKC").trim();
    // No key has other characters, and `fetch` would throw on them.
    key = key.replace(/[^!-~]/g, "?");
    inStorage((storage) => storage.setItem(STORED_AS, key));
    onKey();
  }
  return (
    <form class="key-form" onSubmit={submit}>
      <label for="key">
        {tr(
          "This service needs an API key. It is kept until you close this tab.",
          "このサービスにはAPIキーが必要です。キーはこのタブを閉じるまで保存されます。",
        )}
      </label>
      <input id="key" name="key" type="password" autocomplete="off" required />
      <button type="submit" class="button primary">
        {tr("Use this key", "このキーを使う")}
      </button>
      {key && (
        <p class="notice failure" role="alert">
          {tr("The service does not know that key.", "そのキーは登録されていません。")}
        </p>
      )}
    </form>
  );
}
