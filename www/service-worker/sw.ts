/** Stores one release's files together, so that the whole site works offline. */
declare const self: ServiceWorkerGlobalScope;
/** From plugins/offline.ts. Files in `assetsDir` are named by their content. */
declare const RELEASE: { id: string; files: string[]; assetsDir: string };

/** Caches belong to the whole host, which other sites may share. */
const CACHE_PREFIX = `knight-spirit ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

/** Stores all of the missing files, or none of them. */
async function storeRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  const stored = (await cache.keys()).map(({ url }) => url);
  const requests = RELEASE.files.map((file) => {
    const isImmutable = file.startsWith(`${RELEASE.assetsDir}/`);
    return new Request(file, { cache: isImmutable ? "force-cache" : "no-cache" });
  });
  await cache.addAll(requests.filter(({ url }) => !stored.includes(url)));
}

async function deleteOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const path = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const stored = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not be a redirected response.
  if (stored?.redirected) return new Response(stored.body, stored);
  return stored ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(deleteOtherReleases()));
self.addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
  // Refills a deleted cache. If that fails, the next visit tries again.
  if (event.request.mode === "navigate") event.waitUntil(storeRelease().catch(() => {}));
});
// Pages of earlier releases send this message too.
self.addEventListener("message", ({ data }) => data === "accepted" && self.skipWaiting());

export {};
