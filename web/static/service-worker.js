// Keeps the folder for use offline. The build writes a hash of the files here, so that a new page is also a new
// worker, which fetches it in the background for the next visit.
const PREFIX = `nonet ${self.registration.scope} `;
const CACHE = PREFIX + "{{hash}}";
const FILES = ["./", "index.html", "manifest.webmanifest", "icon.svg", "icon.png"];

// Many hosts redirect index.html to its folder. A browser refuses to show a response that remembers a redirect, so
// only a copy is kept.
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return new Response(await response.blob(), { headers: response.headers });
}

async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, i) => cache.put(file, responses[i])));
  await self.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
