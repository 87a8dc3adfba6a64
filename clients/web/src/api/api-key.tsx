// For a service that admits callers by API key.
import { serviceUrl } from "../referee/curl.ts";

/** The table keeps it under the same name, so a tab is asked only once. */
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

/** A command names a variable, so that the key is neither shown nor copied. */
export function withKeyHeader(curl: string): string {
  return key ? `${curl} -H "Authorization: Bearer $CARDRULES_API_KEY"` : curl;
}

export function KeyForm({ onKey }: { onKey: () => void }) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement).get("key");
    key = String(typed).normalize("NFKC").trim();
    // No key has other characters, and `fetch` would throw on them.
    key = key.replace(/[^!-~]/g, "?");
    inStorage((storage) => storage.setItem(STORED_AS, key));
    onKey();
  }
  return (
    <form class="key-form" onSubmit={submit}>
      <label for="key">This service needs an API key. It is kept until you close this tab.</label>
      <input id="key" name="key" type="password" autocomplete="off" required />
      <button type="submit" class="button primary">
        Use this key
      </button>
      {key && (
        <p class="notice failure" role="alert">
          The service does not know that key.
        </p>
      )}
    </form>
  );
}
