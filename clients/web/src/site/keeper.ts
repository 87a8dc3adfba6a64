// The service worker, which keeps the whole site so that it opens with no network.

/** Filled in by scripts/site.ts. */
declare const SITE: { files: string[]; version: string };

// TypeScript cannot have a worker's types beside the page's, so these are the few that are used.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
// Other sites may share the origin.
const OURS = `cardrules ${scope} `;
const CACHE = OURS + SITE.version;

/** All or nothing, so that a visit never mixes two builds. */
async function keepAll(): Promise<void> {
  const requests = SITE.files.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const [path] = request.url.split(/[?#]/);
  const kept = await caches.match(path === scope ? "index.html" : `${path}`, { cacheName: CACHE });
  // A host may redirect index.html to its folder, and a page cannot be opened from a redirect.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
