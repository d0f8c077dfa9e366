// The start page's end of a screen. `SITE` stands before this. Python runs in worker.js.

/** The share of the progress bar that downloads fill. The rest is Python's own start. */
const DOWNLOADING = 0.85;
const ANSWER_PATIENCE = 5000;

const el = document.querySelector(".hk-surface");
const absolute = (path) => new URL(path, location).href;

/** This page fetches it even for a window of its own, which the service worker does not serve. */
async function fetchPlotly(win) {
  const response = await fetch(SITE.plotly);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  win.eval(await response.text());
  return win.Plotly;
}

function startWorker() {
  const worker = new Worker(SITE.worker, { type: "module" });
  const downloads = Object.entries(SITE.downloads).map(([name, { path, size }]) => [name, { url: absolute(path), size }]);
  const cache = `huntkit ${absolute(".")} ${SITE.build}`;
  worker.postMessage({ downloads: Object.fromEntries(downloads), plotly: absolute(SITE.plotly), cache });
  return worker;
}

/** Makes the page live. Gives the function that takes Python's answers. */
function connectTo(worker, repeatTaps) {
  const host = {
    emblems: el.querySelector("svg").innerHTML,
    largestUpload: SITE.largestUpload,
    send: (message, buffers) => worker.postMessage({ message, buffers }),
    openWindow: (id) => windows.openWindow(id),
    loadPlotly: fetchPlotly,
  };
  const plain = [...el.childNodes];
  const screen = mount(el, { ...host, baseUrl: location.href.split(/[?#]/)[0] });
  const windows = windowsOf(el, host);
  const live = [...el.childNodes];
  const answers = new EventTarget();
  const answered = () =>
    new Promise((resolve) => {
      answers.addEventListener("answer", resolve, { once: true });
      setTimeout(resolve, ANSWER_PATIENCE);
    });

  // The plain page stays until the first frame is there.
  el.replaceChildren(...plain);
  screen.connect();

  function receive([text, buffers]) {
    const message = JSON.parse(text);
    if (message.window) windows.receive(message.window, message.message, buffers);
    else if (!message.frame) screen.receive(message, buffers);
    else {
      screen.show(message.frame, message.styles);
      speak(message.frame.language);
    }
  }

  return async (messages) => {
    if (live[0].isConnected) {
      messages.forEach(receive);
      return answers.dispatchEvent(new Event("answer"));
    }
    keepingPlace(el, () => {
      el.replaceChildren(...live);
      messages.forEach(receive);
    });
    showStatus(null);
    await repeatTaps(answered);
    workOffline(SITE, () => showStatus("renewed"));
  };
}

function start() {
  const onChosen = () => (status.dataset.chosen = "");
  const repeatTaps = keepTaps(el, preview, onChosen);
  const worker = startWorker();
  let receive;

  function fail(cause) {
    showStatus("failed", cause);
    // A new build may be the mend.
    workOffline(SITE, () => showStatus("renewed"));
  }

  // An address has made the choice already. The start page is then only there to be read.
  const [game, place] = location.hash.slice(1).split("/");
  speak(likelyLanguage());
  showStartPage(game);
  if (place) {
    el.querySelector(".hk-page").classList.add("hk-unreachable");
    onChosen();
  }
  showStatus("loading");
  worker.onerror = ({ message }) => fail(message);
  worker.onmessage = ({ data }) => {
    if (data.answers) receive(data.answers);
    else if (data.ready) receive = connectTo(worker, repeatTaps);
    else if (data.unsaved) showStatus("unsaved");
    else if (data.failure) fail(data.failure);
    else status.querySelector("progress").value = data.loaded * DOWNLOADING;
  };
}

try {
  start();
} catch (error) {
  showStatus("failed", error.message);
}
