// Steps through the frames that recording.py wrote into the page.

const byId = (id) => document.getElementById(id);
const { frames, pool, histories, turns, templates, words } = JSON.parse(byId("replay").textContent);
const dark = matchMedia("(prefers-color-scheme: dark)");
const last = frames.length - 1;
const AUTOPLAY_DELAY = 700;
const CHART_DELAY = 80;
const FEWEST_STEPS_CHARTED = 10;
let step = 0;
let autoplay = null;
let charting = null;

/** An entry of the pool is a text, or a list of the entries that make one up. */
function textOf(index) {
  const entry = pool[index];
  return typeof entry === "string" ? entry : entry.map(textOf).join("");
}

function show(wanted) {
  step = Math.max(0, Math.min(last, wanted));
  for (const [name, part] of Object.entries(frames[step].parts)) {
    const html = textOf(part);
    if (byId(name).shown !== html) byId(name).innerHTML = byId(name).shown = html;
  }
  for (const line of document.querySelectorAll(".hk-story li")) {
    line.hidden = Number(line.dataset.step) > step;
    line.classList.toggle("fresh", Number(line.dataset.step) === step);
  }
  byId("step").value = step;
  byId("count").textContent = words.count.replace("{step}", step);
  clearTimeout(charting);
  charting = setTimeout(drawCharts, CHART_DELAY);
}

/** A trace of the history without its later points. A line that goes on is drawn up to the step. */
function untilNow(trace) {
  const later = trace.x.findIndex((x) => x > step);
  if (later < 0 || !trace.hovertext) return trace;
  const [x, y, hovertext] = [trace.x, trace.y, trace.hovertext].map((all) => all.slice(0, later));
  if (x.at(-1) < step && trace.mode.includes("lines")) {
    x.push(step);
    y.push(y.at(-1));
    hovertext.push(hovertext.at(-1));
  }
  return { ...trace, x, y, hovertext };
}

function historyNow() {
  const found = histories.find(({ until }) => step <= until);
  if (!found) return [];
  const { data, layout } = JSON.parse(textOf(found.chart));
  const width = Math.max(step, FEWEST_STEPS_CHARTED);
  layout.xaxis.range = [-0.01 * width, 1.03 * width];
  return [{ data: data.map(untilNow).filter((trace) => trace.x.length), layout }];
}

function drawCharts() {
  const figures = [...historyNow(), ...frames[step].charts.map((chart) => JSON.parse(textOf(chart)))];
  figures.forEach(({ data, layout }, index) => {
    const chart = byId("charts").children[index] ?? byId("charts").appendChild(newChart());
    layout.template = templates[Number(dark.matches)];
    Plotly.react(chart, data, layout, { displayModeBar: false, responsive: true });
  });
}

const newChart = () => Object.assign(document.createElement("div"), { className: "chart" });

function setAutoplay(on) {
  clearInterval(autoplay);
  const tick = () => (step < last ? show(step + 1) : setAutoplay(false));
  autoplay = on ? setInterval(tick, AUTOPLAY_DELAY) : null;
  byId("play").ariaPressed = String(on);
  byId("play").querySelector("use").setAttribute("href", on ? "#hk-pause" : "#hk-play");
}

const targets = {
  first: () => 0,
  "back-turn": () => turns.findLast((start) => start < step) ?? 0,
  back: () => step - 1,
  next: () => step + 1,
  "next-turn": () => turns.find((start) => start > step) ?? last,
  last: () => last,
};
for (const [id, target] of Object.entries(targets)) {
  byId(id).addEventListener("click", () => (setAutoplay(false), show(target())));
}
byId("play").addEventListener("click", () => setAutoplay(autoplay === null));
byId("step").addEventListener("input", (event) => show(Number(event.target.value)));
dark.addEventListener("change", drawCharts);
byId("no-script").remove();
byId("stepper").hidden = false;
show(0);
