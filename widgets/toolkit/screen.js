// Shows the HTML that Python renders, and reports what the user does. It holds no game logic.

const CHART_DELAY = 160;
const TYPING_DELAY = 60;
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Change `old`'s children into `fresh`'s in place, so that focus, typing and scrolling survive. */
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const present = old.childNodes[index];
    if (!present) old.append(node);
    else if (!sameRole(present, node)) present.replaceWith(node);
    else if (node.nodeType === Node.TEXT_NODE) present.data === node.data || (present.data = node.data);
    else if (!present.isEqualNode(node) || node.querySelector("input, select") || "form" in node) {
      update(present, node);
    }
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function sameRole(a, b) {
  const key = (node) => node.dataset && (node.dataset.do ?? node.dataset.spot ?? node.dataset.key);
  return a.nodeName === b.nodeName && key(a) === key(b);
}

function update(present, node) {
  const typing = present === document.activeElement && present.value !== present.defaultValue;
  for (const { name } of [...present.attributes]) {
    if (!node.hasAttribute(name) && name !== "open") present.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (present.getAttribute(name) !== value) present.setAttribute(name, value);
  }
  const chosen = node.selectedIndex;
  morph(present, node);
  if (present.nodeName === "SELECT") present.selectedIndex = chosen;
  if (present.nodeName !== "INPUT" || present.type === "file") return;
  if (present.type === "checkbox") present.checked = node.defaultChecked;
  else if (!typing) present.value = node.defaultValue;
}

function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10000);
}

/** Browsers may refuse storage. Progress then lasts as long as the kernel. */
function storage(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(`huntkit:${key}`, value);
    return localStorage.getItem(`huntkit:${key}`) ?? "";
  } catch {
    return "";
  }
}

function render({ model, el }) {
  el.classList.add("hk-surface");
  el.dataset.lmSuppressShortcuts = "true";
  el.innerHTML =
    `<style></style><svg class="hk-unseen" aria-hidden="true">${model.get("emblems")}</svg>` +
    '<div class="hk-page" tabindex="-1"></div><div class="hk-unseen" aria-live="polite"></div>';
  const [styles, , page, voice] = el.children;
  const timers = {};
  const kept = new Map();
  let chartShown = null;
  let noticeShown;
  let awaitingFile = false;

  const later = (name, delay, action) => {
    clearTimeout(timers[name]);
    if (delay !== null) timers[name] = setTimeout(action, delay);
  };
  const send = (key, value, buffers) =>
    model.send({ do: key, value, serial: Number(page.dataset.serial) }, undefined, buffers);

  function paint() {
    const frame = model.get("frame");
    const hadFocus = page.contains(document.activeElement);
    const fresh = document.createElement("template");
    fresh.innerHTML = frame.html;
    if (styles.textContent !== model.get("styles")) styles.textContent = model.get("styles");
    morph(page, fresh.content);
    page.dataset.serial = frame.serial;
    for (const group of page.querySelectorAll("[data-spots]")) {
      (group.querySelector(".lit[data-spot]") ?? group.querySelector("[data-spot]"))
        ?.setAttribute("tabindex", "0");
    }
    if (hadFocus && (document.activeElement === page || !page.contains(document.activeElement))) {
      (page.querySelector("[data-focus]") ?? page).focus({ preventScroll: true });
    }
    showNotice();
    if (frame.say) voice.textContent = frame.say;
    page.querySelectorAll("[data-keep]").forEach(keep);
    later("tick", frame.delay, () => send("tick"));
    askForChart();
  }

  /** On a tall page, the answer to a click may be out of sight. */
  function showNotice() {
    const notice = page.querySelector("[data-notice]");
    if (notice && notice.textContent !== noticeShown) notice.scrollIntoView({ block: "nearest" });
    noticeShown = notice?.textContent;
  }

  function keep({ dataset: { keep: key, recall, value } }) {
    const [shown, seen] = kept.get(key) ?? [];
    const stored = storage(key);
    if (stored !== seen) send(recall, stored); // The first showing, or another page has written.
    kept.set(key, [value, shown === undefined || shown === value ? stored : storage(key, value)]);
  }

  function askForChart() {
    later("chart", CHART_DELAY, () => {
      const { chart } = model.get("frame");
      const dark = getComputedStyle(page).colorScheme === "dark";
      const width = page.clientWidth;
      const wanted = chart && `${chart} ${dark} ${width}`;
      if (wanted && width && wanted !== chartShown) model.send({ chart, dark, width });
      chartShown = wanted;
    });
  }

  function onClick(event) {
    const target = event.target.closest("button[data-do], [data-spot]");
    if (!target || target.ariaDisabled === "true") return;
    const { do: key, spot, once } = target.dataset;
    if (event.detail > 1 && (spot !== undefined || once !== undefined)) return;
    awaitingFile = true;
    if (spot === undefined) send(key);
    else send(target.closest("[data-spots]")?.dataset.spots, spot);
  }

  async function onChange({ type, target }) {
    const key = target.dataset.do;
    if (key === undefined || (type === "input") !== "live" in target.dataset) return;
    if (type === "input") later(key, TYPING_DELAY, () => send(key, target.value));
    else if (target.type === "checkbox") send(key, target.checked);
    else if (target.type !== "file") send(key, target.value);
    else if (target.files.length) {
      const [file] = target.files;
      const bytes = await file.slice(0, model.get("largest_upload") + 1).arrayBuffer();
      send(key, file.name, [bytes]);
      target.value = "";
    }
  }

  function onKey(event) {
    const { target, key } = event;
    event.stopPropagation();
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

  function onMessage(message, buffers) {
    if (message.download && awaitingFile) download(message.download, buffers[0]);
    awaitingFile = false;
  }

  page.addEventListener("click", onClick);
  page.addEventListener("change", onChange);
  page.addEventListener("input", onChange);
  page.addEventListener("keydown", onKey);
  model.on("change:frame", paint);
  model.on("msg:custom", onMessage);
  const themeWatcher = new MutationObserver(askForChart);
  themeWatcher.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  const sizeWatcher = new ResizeObserver(askForChart);
  sizeWatcher.observe(page);
  paint();

  return () => {
    Object.values(timers).forEach(clearTimeout);
    themeWatcher.disconnect();
    sizeWatcher.disconnect();
    model.off("change:frame", paint);
    model.off("msg:custom", onMessage);
  };
}

export default { render };
