/** Keeps one release's files together for offline play. Workbox would not fit the download budget. */
declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

const files = self.__WB_MANIFEST;
/** Caches belong to the whole host, which other sites may share. */
const OURS = `knight-spirit ${self.registration.scope} `;
const RELEASE = OURS + files.map(({ url, revision }) => revision ?? url).join();

async function storeRelease(): Promise<void> {
  // A file with no revision is named by its content, so the browser's own copy is as good.
  const requests = files.map(
    ({ url, revision }) => new Request(url, { cache: revision ? "no-cache" : "force-cache" }),
  );
  await (await caches.open(RELEASE)).addAll(requests);
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== RELEASE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const path = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const stored = await caches.match(path, { cacheName: RELEASE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not be a redirected response.
  if (stored?.redirected) return new Response(stored.body, stored);
  return stored ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// The page's only message is that the player has accepted this release.
self.addEventListener("message", () => self.skipWaiting());

export {};
