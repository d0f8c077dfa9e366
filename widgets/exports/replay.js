// Steps through the frames that replay.py wrote into the page.

const byId = (id) => document.getElementById(id);
const { frames, pool, turns, templates, words } = JSON.parse(byId("replay").textContent);
const dark = matchMedia("(prefers-color-scheme: dark)");
const last = frames.length - 1;
const AUTOPLAY_DELAY = 700;
const CHART_DELAY = 80;
let step = 0;
let autoplay = null;
let charting = null;

function show(wanted) {
  step = Math.max(0, Math.min(last, wanted));
  for (const [name, pieces] of Object.entries(frames[step].parts)) {
    const html = pieces.map((index) => pool[index]).join("");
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

function drawCharts() {
  document.querySelectorAll(".chart").forEach((chart, index) => {
    const [layout, ...data] = frames[step].charts[index].map((piece) => JSON.parse(pool[piece]));
    layout.template = templates[Number(dark.matches)];
    Plotly.react(chart, data, layout, { displayModeBar: false, responsive: true });
  });
}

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
show(0);
