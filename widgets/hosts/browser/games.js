// Python keeps games in a folder, which is only in memory. This mirrors the folder in IndexedDB,
// and in the site's other tabs. Pyodide's own IDBFS would erase the games of another tab.

const GAMES = "/games";
const DATABASE = "huntkit";
const DATABASE_FORMAT = 1;
const TABLE = "games";

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });
}

/** The database and its records. Where the browser refuses it, there is neither. */
async function openGames() {
  try {
    const request = indexedDB.open(DATABASE, DATABASE_FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "name" });
    const database = await outcome(request);
    return { database, records: await outcome(database.transaction(TABLE).objectStore(TABLE).getAll()) };
  } catch {
    return { database: null, records: [] };
  }
}

/** Fills the folder. Gives a function that saves its changes, and says whether that worked. */
function mirrorGames(FS, { database, records }) {
  const tabs = new BroadcastChannel(`${DATABASE} ${TABLE}`);
  const saved = new Map();
  const path = (name) => `${GAMES}/${name}`;

  function stamp(name) {
    const { ino, mtime } = FS.stat(path(name));
    return `${ino} ${+mtime}`;
  }

  function place({ name, text, changed }) {
    FS.writeFile(path(name), text);
    FS.utime(path(name), changed, changed);
    saved.set(name, stamp(name));
  }

  function record(name) {
    const text = FS.readFile(path(name), { encoding: "utf8" });
    return { name, text, changed: +FS.stat(path(name)).mtime };
  }

  async function save() {
    const names = FS.readdir(GAMES).filter((name) => !name.startsWith("."));
    const written = names.filter((name) => saved.get(name) !== stamp(name)).map(record);
    const deleted = [...saved.keys()].filter((name) => !names.includes(name));
    if (written.length + deleted.length === 0) return true;
    try {
      const transaction = database.transaction(TABLE, "readwrite");
      for (const game of written) transaction.objectStore(TABLE).put(game);
      for (const name of deleted) transaction.objectStore(TABLE).delete(name);
      await outcome(transaction);
    } catch {
      return false;
    }
    for (const name of deleted) saved.delete(name);
    for (const game of written) {
      saved.set(game.name, stamp(game.name));
      tabs.postMessage(game);
    }
    return true;
  }

  FS.mkdirTree(GAMES);
  records.forEach(place);
  tabs.onmessage = ({ data }) => place(data);
  return save;
}
