// The browser's end of a class's server. It says who it is, and then carries a screen.

const KEPT = "huntkit-host:"; // Not the prefix of the pages' store, which is sent with every visit.
const BUZZ = [120, 80, 120];

/** Where the browser refuses its store, the tab's history still outlasts a reload. */
function kept(name, value) {
  try {
    if (value) localStorage.setItem(KEPT + name, value);
    return localStorage.getItem(KEPT + name);
  } catch {
    if (value) history.replaceState({ ...history.state, [name]: value }, "");
    return history.state?.[name];
  }
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The teacher's key leaves the address bar at once, since the class may be looking. */
function hello() {
  const place = location.pathname.split("/").pop();
  const { languages } = navigator;
  if (place === "projector") {
    return { role: place, languages, code: new URLSearchParams(location.search).get("code") };
  }
  if (place !== "teacher") {
    return { role: "pupil", languages, code: place, token: kept("token") ?? kept("token", newToken()) };
  }
  const key = kept("key", location.hash.slice(1));
  history.replaceState(history.state, "", place);
  return { role: place, languages, key };
}

function loadScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

function joinClass() {
  const [remark, el] = ["remark", "surface"].map((id) => document.getElementById(id));
  const title = document.title;
  let css = "";
  let hasFrame = false;
  let isBack = true;
  let remarkTimer;

  function say(words, time) {
    clearTimeout(remarkTimer);
    remark.textContent = words;
    if (time) remarkTimer = setTimeout(() => say(""), time);
  }

  /** A reload must not lead back to the room of an old link. */
  function forgetCode() {
    if (el.querySelector("[data-joined]") && !location.pathname.endsWith("/")) {
      history.replaceState(history.state, "", "./");
    }
  }

  function signalMove() {
    const words = el.querySelector("[data-your-move]")?.dataset.yourMove;
    if (words && document.title === title && navigator.userActivation?.hasBeenActive !== false) {
      navigator.vibrate?.(BUZZ);
    }
    document.title = words ? `● ${words}` : title;
  }

  function onMessage(message, buffers) {
    if (message.refused) say(message.refused);
    else if (message.remark) say(message.remark, REMARK_TIME);
    else if (message.frame) {
      if (isBack) say("");
      [hasFrame, isBack, css] = [true, false, message.styles ?? css];
      screen.show(message.frame, css);
      forgetCode();
      signalMove();
    } else if (hasFrame) screen.receive(message, buffers);
  }

  function onOpen() {
    isBack = true;
    send({ hello: hello() });
    screen.connect();
  }

  /** Enter in a form's field reports the field, and then presses the form's button. */
  function onEnter({ key, target }) {
    const id = key === "Enter" && target.matches("input") && target.closest("[data-enter]")?.dataset.enter;
    if (!id) return;
    target.blur();
    el.querySelector(`button[data-do="${id}"]`).click();
  }

  const followScheme = ({ matches }) => (document.body.dataset.jpThemeLight = !matches);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", followScheme);
  followScheme(scheme);
  hello(); // Takes the key out of the address before the host has answered.

  const screen = mount(el, {
    emblems: document.querySelector("template").content.firstChild.innerHTML,
    largestUpload: Number(el.dataset.largestUpload),
    send: (message, buffers) => send(message, buffers),
    openWindow: () => window.open(`projector?code=${el.querySelector("[data-room]").dataset.room}`),
    loadPlotly: () => loadScript("plotly.js").then(() => window.Plotly),
  });
  const url = new URL("socket", location.href).href.replace(/^http/, "ws");
  const send = lastingSocket(url, { onOpen, onMessage, onLost: () => hasFrame && screen.setTrouble("lost") });
  el.addEventListener("keydown", onEnter, { capture: true });
  window.addEventListener("hashchange", () => location.hash && location.reload());
}

joinClass();
