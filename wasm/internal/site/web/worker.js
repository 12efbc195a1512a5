// Keeps one release of the game for offline play. Saves are in local storage,
// which this never touches.
"use strict";

// Copies of the game under other paths of the same host have their own caches.
const family = `trifuse ${registration.scope} `;
const current = family + "{{.Release}}";
const files = [{{range .Cached}}"{{.}}", {{end}}];
const patienceMillis = 3000;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const page = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "") === registration.scope;
  event.respondWith(page ? newestPage(event.request) : cachedFile(event.request));
});

// All files are stored or none, so a broken download leaves the old release.
async function install() {
  const cache = await caches.open(current);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await clients.claim();
}

// The page comes from the network when it can, so a new release is played at
// once. It names its scripts and game by release, so two never mix.
async function newestPage(request) {
  const stored = await caches.match("index.html", { cacheName: current });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!stored) return fresh;
  // Some hosts redirect index.html, and a page must not be a redirected response.
  const cached = new Response(stored.body, stored);
  return Promise.race([
    fresh.then((response) => (response.status < 400 ? response : cached), () => cached),
    new Promise((resolve) => setTimeout(resolve, patienceMillis, cached)),
  ]);
}

async function cachedFile(request) {
  return (await caches.match(request, { cacheName: current })) || fetch(request);
}
