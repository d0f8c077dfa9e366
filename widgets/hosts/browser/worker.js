// The web worker: it loads Python and the kit, and then hands each of the page's messages to host.py.

/** Decompressed downloads, by name. All begin at once, and the page hears how far they are. */
function downloadAll({ downloads, cache }) {
  const total = Object.values(downloads).reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;

  async function download(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const spare = response.clone();
    const counted = new TransformStream({
      transform(chunk, output) {
        postMessage({ loaded: (arrived += chunk.length) / total });
        output.enqueue(chunk);
      },
    });
    // This is reached only if gzip's checksum was right.
    const kept = new TransformStream({ flush: () => void keepForOffline(cache, url, spare) });
    return response.body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip")).pipeThrough(kept);
  }

  return Object.fromEntries(Object.entries(downloads).map(([name, { url }]) => [name, download(url)]));
}

/** So the service worker need not fetch the same file again. If this fails, it does. */
async function keepForOffline(name, url, response) {
  try {
    const cache = await caches.open(name);
    if (!(await cache.match(url))) await cache.put(url, response);
  } catch {}
}

const filesOf = async (stream) => unpack(await new Response(await stream).arrayBuffer());
const importBytes = (bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));

function startPython(site) {
  const { wasm, loader, libraries, kit, contents } = downloadAll(site);
  const packs = Promise.all([libraries, kit, contents].map(filesOf));
  const copies = wasm.then((stream) => stream.tee());
  const started = boot(filesOf(loader), copies.then(([stream]) => stream), packs);
  // Pyodide would wait for ever for a download that has broken off.
  const arrived = copies.then(([, stream]) => stream.pipeTo(new WritableStream()));
  return Promise.all([started, packs, arrived]).then(([pyodide]) => pyodide);
}

async function boot(loader, wasm, packs) {
  const scripts = await loader;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importBytes(scripts.get(name))),
  );
  // Pyodide fetches these two by name, and takes them in no other way.
  const fromNetwork = fetch;
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(EMPTY_ZIP);
  try {
    return await loadPyodide({
      indexURL: new URL(".", location).href,
      createPyodideModule,
      env: ENVIRONMENT,
      lockFileContents: new TextDecoder().decode(scripts.get("pyodide-lock.json")),
      fsInit: async (FS) => (await packs).forEach((files) => install(FS, files)),
    });
  } finally {
    self.fetch = fromNetwork;
  }
}

/** Python cannot wait for a promise. It needs this only for a replay, which holds its own plotly. */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.send();
  if (request.status !== 200) throw new Error(`${url}: ${request.status}`);
  return request.responseText;
}

/** Gives the function that answers a message. */
async function start(site) {
  const [pyodide, games] = await Promise.all([startPython(site), openGames()]);
  const saveGames = mirrorGames(pyodide.FS, games);
  const { BrowserHost } = pyodide.pyimport("huntkit.widgets.hosts.browser.host");
  const host = BrowserHost(GAMES, () => fetchNow(site.plotly));
  let wereSaved = true;

  return async ({ message, buffers = [] }) => {
    const result = host.answer(JSON.stringify(message), ...buffers);
    const answers = result.toJs();
    result.destroy();
    // A move is on disk before it is on the screen, so a reload never takes one back.
    const areSaved = await saveGames();
    postMessage({ answers });
    if (wereSaved && !areSaved) postMessage({ unsaved: true });
    wereSaved = areSaved;
  };
}

onmessage = async ({ data: site }) => {
  try {
    const answer = await start(site);
    let queue = Promise.resolve();
    onmessage = ({ data }) => (queue = queue.then(() => answer(data)).catch(fail));
    postMessage({ ready: true });
  } catch (error) {
    fail(error);
  }
};

function fail(error) {
  postMessage({ failure: String(error) });
}
