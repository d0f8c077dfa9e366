// Serves the site from a cache. `SITE` stands before this, with the build's id and checksums.
//
// A build takes over only when all its files have arrived and are right. Pages name the other files
// by their content, so a tab that is still on an earlier build goes on getting that build's files.

const PREFIX = `huntkit ${registration.scope} `;
const CACHE = PREFIX + SITE.build;

async function keep(cache, [path, integrity]) {
  const url = new URL(path, registration.scope);
  const known = await caches.match(url);
  const isRight = known && (await checksum(known.clone())) === integrity;
  const response = isRight ? known : await fetch(url, { integrity, cache: "no-cache" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Some hosts redirect from `index.html`, and a page cannot be answered with a redirected response.
  await cache.put(url, new Response(response.body, response));
}

async function checksum(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(SITE.files).map((file) => keep(cache, file)));
  await skipWaiting();
}

/** Once no other tab is open, nothing can ask for an earlier build's files. */
async function dropEarlierBuilds() {
  const tabs = await clients.matchAll();
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

async function answer(request) {
  const [url] = request.url.split(/[?#]/);
  if (request.mode !== "navigate") {
    return (await caches.match(url, { cacheName: CACHE })) ?? (await caches.match(url)) ?? fetch(request);
  }
  const pages = url.endsWith("/") ? [`${url}index.html`] : [url, `${url}.html`];
  const found = await Promise.all(pages.map((page) => caches.match(page, { cacheName: CACHE })));
  return found.find(Boolean) ?? fetch(request);
}

oninstall = (event) => event.waitUntil(keepAll());
onactivate = (event) => event.waitUntil(clients.claim());
onmessage = ({ source }) => source.postMessage(SITE.build);
onfetch = (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(registration.scope)) return;
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(dropEarlierBuilds());
};
