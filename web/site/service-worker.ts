// Keeps one whole release of the site, so that it opens with no network. A newer one is stored beside it, and takes
// over only when no page of the older is open, or when the only page asks it to.

declare const self: ServiceWorkerGlobalScope;
/** The build writes this at the top of the script. Each file comes with its digest. */
declare const release: { version: string; files: [string, string][] };

const prefix = `inquest ${self.registration.scope} `;
const cacheName = prefix + release.version;

// A file that fails its digest is from another release, and fails the whole installation.
async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(
    release.files.map(
      ([path, integrity]) =>
        new Request(path, { integrity, cache: path.startsWith("assets/") ? "default" : "reload" }),
    ),
  );
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request) {
  const isPage = request.url.split(/[?#]/)[0] === self.registration.scope;
  const kept = await caches.match(isPage ? "index.html" : request, {
    cacheName,
    ignoreSearch: true,
    ignoreVary: true,
  });
  // Some hosts redirect index.html to its folder, and a page may not come from a redirected response.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

async function takeOverIfAlone({ source }: ExtendableMessageEvent) {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1)
    await self.skipWaiting();
  else source?.postMessage("not alone");
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));

export {};
