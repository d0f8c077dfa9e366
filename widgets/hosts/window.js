// Pages in windows of their own. The page that opens one paints it, and carries its messages.

const WINDOW_FEATURES = "popup,width=1280,height=800";
const WINDOW_STYLES = "body{margin:0}body>.hk{min-height:100vh;border:0;border-radius:0;--hk-around:0px}";

/** Runs in the window itself, so it outlives a reload of the page that opened it. */
function askForNewOwner(id) {
  const ask = () => document.body.dataset.owner || opener?.postMessage({ orphan: id }, origin);
  window.asking ??= setInterval(ask, 500);
}

/** `host` is that of the page in `el`, which offers the windows. */
function windowsOf(el, host) {
  const owner = Math.random().toString(36).slice(2);
  const open = new Map();
  const listening = new AbortController();
  const { signal } = listening;
  let used = false;

  const sender = (id) => (message, buffers) => host.send({ window: id, message }, buffers);
  const owns = (popup) => !popup.closed && popup.document.body?.dataset.owner === owner;

  function adopt(id, popup) {
    open.get(id)?.screen.unmount();
    const doc = popup.document;
    doc.title = el.querySelector(`[data-window="${id}"]`).textContent;
    doc.documentElement.lang = document.documentElement.lang;
    doc.body.innerHTML = `<main class="hk"><style>${WINDOW_STYLES}</style><div></div></main>`;
    doc.body.dataset.owner = owner;
    doc.body.dataset.jpThemeLight = document.body.dataset.jpThemeLight;
    const textContent = `(${askForNewOwner})(${JSON.stringify(id)})`;
    doc.head.append(Object.assign(doc.createElement("script"), { textContent }));
    const [, surface] = doc.body.firstChild.children;
    open.set(id, { popup, screen: mount(surface, { ...host, baseUrl: null, send: sender(id) }) });
    sender(id)({ open: true });
    open.get(id).screen.connect();
  }

  function openWindow(id) {
    const popup = window.open("", `huntkit-${id}`, WINDOW_FEATURES);
    if (popup) adopt(id, popup);
    return popup;
  }

  function receive(id, message, buffers) {
    const { popup, screen } = open.get(id) ?? {};
    if (!popup) return;
    if (!owns(popup)) {
      screen.unmount();
      open.delete(id);
      sender(id)({ close: true });
    } else if (message.frame) screen.show(message.frame, message.styles);
    else screen.receive(message, buffers);
  }

  /** The windows stay open, and wait for the next page that offers them and is in use. */
  function release() {
    for (const { popup, screen } of open.values()) {
      if (owns(popup)) {
        screen.setTrouble("orphaned");
        delete popup.document.body.dataset.owner;
      }
      screen.unmount();
    }
    open.clear();
    listening.abort();
  }

  function onOrphan({ data, source, origin }) {
    const offers = [...el.querySelectorAll("[data-window]")].map(({ dataset }) => dataset.window);
    if (origin !== location.origin || !used || !offers.includes(data?.orphan)) return;
    if (!source.document.body.dataset.owner) adopt(data.orphan, source);
  }

  el.addEventListener("click", () => (used = true), { signal });
  window.addEventListener("message", onOrphan, { signal });
  window.addEventListener("pagehide", release, { signal });

  function setTrouble(kind) {
    for (const { screen } of open.values()) {
      if (kind) screen.setTrouble("orphaned");
      else screen.connect();
    }
  }

  return { openWindow, receive, release, setTrouble };
}
