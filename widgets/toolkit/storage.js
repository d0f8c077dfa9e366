// The browser's store, as pages see it. Browsers may refuse it; nothing then outlasts the kernel.

const PREFIX = "huntkit:";
const STORE_WRITTEN = "huntkit-store";

function readStore() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), localStorage[key]]));
  } catch {
    return {};
  }
}

function writeStore(entries, writer) {
  try {
    for (const [key, text] of Object.entries(entries)) {
      if (text) localStorage.setItem(PREFIX + key, text);
      else localStorage.removeItem(PREFIX + key);
    }
  } catch {
    return;
  }
  window.dispatchEvent(new CustomEvent(STORE_WRITTEN, { detail: writer }));
}

/** Hear of what other pages write, in this window or in another. */
function watchStore(reader, changed, signal) {
  const elsewhere = ({ key }) => (key === null || key.startsWith(PREFIX)) && changed();
  window.addEventListener("storage", elsewhere, { signal });
  window.addEventListener(STORE_WRITTEN, ({ detail }) => detail === reader || changed(), { signal });
}
