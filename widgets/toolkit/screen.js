// Shows the frames that Python renders, and reports what the user does. It holds no game logic,
// and knows no transport: a host calls `mount`, and passes on what arrives.

const CHART_DELAY = 160;
const SMALLEST_FIT = 40; // percent
const FIT_MARGIN = 24; // pixels
const TYPING_DELAY = 60;
const RESIZE_DELAY = 100;
const STORE_DELAY = 300;
const ANSWER_DELAY = 2500;
const REMARK_TIME = 6000;
const POINTER_DISTANCE = 120;
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10000);
}

/**
 * `host` has `emblems`, `largestUpload`, `send(message, buffers)` and `openWindow(id)`. It may have
 * `loadPlotly(window)`, which promises plotly.js, and `baseUrl`, which gives its pages addresses.
 */
function mount(el, host) {
  const doc = el.ownerDocument;
  const win = doc.defaultView;
  el.classList.add("hk-surface");
  el.innerHTML =
    `<style></style><svg class="hk-unseen" aria-hidden="true">${host.emblems}</svg>` +
    '<div class="hk-connection" role="alert"></div>' +
    '<div class="hk-page" tabindex="-1"></div><div class="hk-unseen" aria-live="polite"></div>';
  const [styles, , banner, page, voice] = el.children;
  const browser = Math.random().toString(36).slice(2);
  const listening = new AbortController();
  const { signal } = listening;
  const timers = {};
  let frame = {};
  let trouble = null;
  let widthTold = 0;
  let noticeShown;
  let lastTap;
  let pointer = null;
  let pointerHiddenAt = null;
  let awaitingFile = false;
  let tickIsDue = false;
  const navigate = () => host.send(addresses.navigation());
  const addresses = host.baseUrl ? addressBar(win, browser, navigate, signal) : null;

  const later = (name, delay, action) => {
    clearTimeout(timers[name]);
    if (delay !== null) timers[name] = setTimeout(action, delay);
  };
  const clock = () => [browser, Date.now() / 1000];
  const send = (id, value, buffers, more) =>
    host.send({ do: id, value, serial: frame.serial, ...more }, buffers);

  // The connection

  function connect() {
    widthTold = el.clientWidth;
    const whereabouts = addresses && { base: host.baseUrl, ...addresses.navigation() };
    const languages = [...win.navigator.languages];
    host.send({ connected: clock(), stored: readStore(), width: widthTold, languages, ...whereabouts });
  }

  /** `kind` is a key of the frame's words, or null. While there is trouble, taps do not count. */
  function setTrouble(kind) {
    later("answer", null);
    if (kind === trouble) return;
    trouble = kind;
    page.classList.toggle("hk-unreachable", kind !== null);
    remark(kind);
    if (kind === "lost" || kind === "gone") {
      const reload = Object.assign(doc.createElement("button"), { textContent: frame.words.reload });
      reload.onclick = () => location.reload();
      banner.firstChild.append(reload);
    }
  }

  function remark(kind, time = null) {
    const words = Object.assign(doc.createElement("p"), { textContent: frame.words?.[kind] });
    banner.replaceChildren(...(kind ? [words] : []));
    later("remark", time, () => banner.replaceChildren());
  }

  function tap(id, value, answers) {
    send(id, value, undefined, { answers, tapped: clock() });
    later("answer", ANSWER_DELAY, () => setTrouble("waiting"));
  }

  // Painting

  function show(next, css) {
    const hadFocus = page.contains(doc.activeElement);
    const isNewScope = next.scope !== frame.scope;
    if (isNewScope) {
      page.replaceChildren();
      voice.textContent = "";
      if (frame.private) hidePointer();
    }
    if (next.chart !== frame.chart) delete page.querySelector("[data-chart]")?.asked;
    frame = next;
    setTrouble(null);
    if (styles.textContent !== css) styles.textContent = css;
    patch(page, frame.html);
    if (el.lang !== frame.language) el.lang = frame.language;
    page.dataset.serial = frame.serial;
    if (!frame.fills) delete page.dataset.fills;
    else if (page.dataset.fills !== frame.fills) page.dataset.fills = frame.fills;
    for (const group of page.querySelectorAll("[data-spots]")) {
      const first = group.querySelector(".lit[data-spot]") ?? group.querySelector("[data-spot]");
      for (const spot of group.querySelectorAll("[data-spot][tabindex='0']")) {
        if (spot !== first) spot.setAttribute("tabindex", "-1");
      }
      if (first?.tabIndex < 0) first.setAttribute("tabindex", "0");
    }
    if (hadFocus && (doc.activeElement === page || !page.contains(doc.activeElement))) {
      (page.querySelector("[data-focus]") ?? page).focus({ preventScroll: true });
    }
    page.querySelectorAll("[data-fit]").forEach(fitToWindow);
    if (isNewScope) page.querySelector("[data-top]")?.scrollIntoView({ block: "nearest" });
    showNotice();
    if (frame.say) voice.textContent = frame.say;
    addresses?.follow(frame);
    // Slices of work come quickly, and must not put off for ever what waits for a pause.
    if (!frame.sliced || !tickIsDue || frame.delay === null) awaitTick();
    if (frame.sliced) requestChart();
    else askForChart();
    if (frame.working) host.send({ work: frame.serial });
  }

  function awaitTick() {
    tickIsDue = frame.delay !== null;
    later("tick", frame.delay, () => {
      tickIsDue = false;
      if (!trouble) send("tick");
    });
  }

  /** Where the mouse rests can tell the next player what was picked, until it has moved away. */
  function hidePointer() {
    pointerHiddenAt = pointer;
    el.classList.toggle("hk-no-pointer", pointer !== null);
  }

  function onPointer({ type, pointerType, clientX: x, clientY: y }) {
    if (type === "pointerdown") pointer = pointerType === "mouse" ? { x, y } : null;
    if (pointerHiddenAt && Math.hypot(x - pointerHiddenAt.x, y - pointerHiddenAt.y) > POINTER_DISTANCE) {
      pointerHiddenAt = null;
      el.classList.remove("hk-no-pointer");
    }
  }

  /** Lowers `--hk-fit`, by which a part's styles scale it, until the part ends inside the window. */
  function fitToWindow(part) {
    const { innerHeight, scrollY } = doc.defaultView;
    for (let percent = 100; percent >= SMALLEST_FIT; percent -= 5) {
      part.style.setProperty("--hk-fit", percent / 100);
      if (part.getBoundingClientRect().bottom + scrollY <= innerHeight - FIT_MARGIN) return;
    }
  }

  /** On a tall page, the answer to a click may be out of sight. */
  function showNotice() {
    const notice = page.querySelector("[data-notice]");
    if (notice && notice.textContent !== noticeShown) notice.scrollIntoView({ block: "nearest" });
    noticeShown = notice?.textContent;
  }

  function askForChart() {
    later("chart", CHART_DELAY, requestChart);
  }

  function requestChart() {
    const slot = page.querySelector("[data-chart]");
    const width = slot?.clientWidth;
    if (!width) return;
    const dark = win.getComputedStyle(page).colorScheme === "dark";
    const height = "fill" in slot.dataset ? slot.clientHeight : 0;
    const wanted = [frame.chart, dark, width, height].join();
    if (wanted === slot.asked) return;
    slot.asked = wanted;
    host.send({ chart: frame.chart, dark, width, height, plotly: mustAskForPlotly(win, host.loadPlotly) });
  }

  function showChart({ figure, chart }, plotly) {
    if (plotly) loadPlotly(win, plotly);
    const slot = page.querySelector("[data-chart]");
    if (figure && slot) drawChart(slot, figure, () => slot.isConnected && chart === frame.chart);
  }

  function onResize() {
    askForChart();
    if (!el.clientWidth || el.clientWidth === widthTold) return;
    later("width", widthTold ? RESIZE_DELAY : 0, () => host.send({ width: (widthTold = el.clientWidth) }));
  }

  function receive(message, buffers) {
    if ("figure" in message) showChart(message, buffers[0]);
    if (message.store) writeStore(message.store, browser);
    if (message.download && awaitingFile) {
      awaitingFile = false;
      download(message.download, buffers[0]);
    }
    if (message.dropped && trouble !== "lost") {
      setTrouble(null);
      awaitTick();
    }
    if (message.late) {
      remark("late", REMARK_TIME);
      connect();
    }
  }

  // What the user does

  async function copyLink(field) {
    remark((await copyFrom(field)) ? "copied" : "uncopied", REMARK_TIME);
  }

  function onClick(event) {
    const copy = event.target.closest("[data-copy]");
    if (copy && !trouble) return copyLink(copy.parentNode.querySelector("input"));
    const target = event.target.closest("button[data-do], [data-spot], [data-window]");
    if (trouble) return event.preventDefault();
    if (!target || target.ariaDisabled === "true") return;
    const { do: id, spot, once, window: windowId } = target.dataset;
    if (windowId) return host.openWindow(windowId) || remark("blocked", REMARK_TIME);
    const group = spot === undefined ? target : target.closest("[data-spots]");
    const { spots, answers } = group?.dataset ?? {};
    // The second half of a double click may finish the move that the first began, and no other.
    const goesOn = spot !== undefined && lastTap === `${spot} ${answers}`;
    if (event.detail > 1 && !goesOn && (spot ?? once ?? answers) !== undefined) return;
    lastTap = `${spot} ${answers}`;
    awaitingFile = true;
    tap(spots ?? id, spot, answers);
  }

  async function onChange({ type, target }) {
    const id = target.dataset.do;
    if (id === undefined || (type === "input") !== "live" in target.dataset) return;
    if (trouble && trouble !== "waiting") return;
    const { scope } = frame;
    if (type === "input") {
      later(`typing ${id}`, TYPING_DELAY, () => scope === frame.scope && send(id, target.value));
    } else if (target.type === "checkbox") send(id, target.checked);
    else if (target.type !== "file") send(id, target.value);
    else if (target.files.length) {
      const [file] = target.files;
      const bytes = await file.slice(0, host.largestUpload + 1).arrayBuffer();
      send(id, file.name, [bytes]);
      target.value = "";
    }
  }

  function onKey(event) {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    if (key === "Escape") page.querySelector("[data-escape] button")?.click();
    if (event.repeat && key === "Enter") return event.preventDefault();
    if (target.dataset.spot === undefined) return;
    const spots = [...target.closest("[data-spots]").querySelectorAll("[data-spot]")];
    if (key === "Home" || key === "End") {
      spots.at(key === "Home" ? 0 : -1).focus();
    } else if (key in ARROWS) {
      spots.at((spots.indexOf(target) + ARROWS[key]) % spots.length).focus();
    } else if (key === "Enter" || key === " ") {
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else return;
    event.preventDefault();
  }

  page.addEventListener("click", onClick);
  page.addEventListener("pointerdown", onPointer);
  page.addEventListener("pointermove", onPointer);
  page.addEventListener("change", onChange);
  page.addEventListener("input", onChange);
  page.addEventListener("keydown", onKey);
  const storeChanged = () =>
    later("store", STORE_DELAY, () => trouble || host.send({ stored: readStore() }));
  watchStore(browser, storeChanged, signal);
  const themeWatcher = new MutationObserver(askForChart);
  themeWatcher.observe(doc.body, { attributeFilter: ["data-jp-theme-light"] });
  const sizeWatcher = new win.ResizeObserver(onResize);
  sizeWatcher.observe(el);
  win.matchMedia("(prefers-color-scheme: dark)").addEventListener("change", askForChart, { signal });

  function unmount() {
    Object.values(timers).forEach(clearTimeout);
    listening.abort();
    themeWatcher.disconnect();
    sizeWatcher.disconnect();
  }

  return { show, receive, connect, setTrouble, unmount };
}
