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

/** When the only tab that is open has this build, nothing can ask for an earlier one's files. */
async function dropEarlierBuilds() {
  const tabs = await clients.matchAll();
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** Null for a file that is not the site's, since the folder may hold others. */
function findInCache(url) {
  const path = url.slice(registration.scope.length).split(/[?#]/)[0] || "index.html";
  const own = [path, `${path}.html`].find((name) => Object.hasOwn(SITE.files, name));
  if (own) return caches.match(registration.scope + own, { cacheName: CACHE });
  return path.startsWith(`${SITE.assets}/`) ? caches.match(url) : null;
}

oninstall = (event) => event.waitUntil(keepAll());
onactivate = (event) => event.waitUntil(clients.claim());
onmessage = (event) => {
  if (event.data === SITE.build) event.waitUntil(dropEarlierBuilds());
  else event.source.postMessage("outdated");
};
onfetch = (event) => {
  const { request } = event;
  const found = request.url.startsWith(registration.scope) && findInCache(request.url);
  if (found) event.respondWith(found.then((response) => response ?? fetch(request)));
};
