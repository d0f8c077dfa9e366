// Draws a figure with plotly, which Python sends to each window once, when it is first needed.

const PLOTLY_PATIENCE = 10000;

function plotlyOf(win) {
  if (!win.huntkitPlotly) {
    const plotly = (win.huntkitPlotly = { askedAt: 0 });
    plotly.ready = new win.Promise((resolve) => (plotly.arrived = resolve));
  }
  return win.huntkitPlotly;
}

/** Of several pages in one window, only one asks. A host with its own `load` is asked instead. */
function mustAskForPlotly(win, load) {
  const plotly = plotlyOf(win);
  if (Date.now() - plotly.askedAt < PLOTLY_PATIENCE) return false;
  plotly.askedAt = load ? Infinity : Date.now();
  load?.(win).then(plotly.arrived, () => (plotly.askedAt = 0));
  return !load;
}

async function loadPlotly(win, gzipped) {
  plotlyOf(win).askedAt = Infinity;
  const unpacked = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = { exports: {} };
  new win.Function("module", "exports", "define", await new Response(unpacked).text())(module, module.exports);
  plotlyOf(win).arrived(module.exports);
}

/** Draws into `slot`, unless the figure `isWanted` no more by the time that plotly is there. */
async function drawChart(slot, figure, isWanted) {
  const win = slot.ownerDocument.defaultView;
  const Plotly = await plotlyOf(win).ready;
  if (!isWanted()) return;
  // Plotly takes only objects that were made in its own window.
  const own = win.JSON.parse(JSON.stringify(figure));
  own.layout.width = slot.clientWidth;
  own.config.responsive = false;
  if ("fill" in slot.dataset) own.layout.height = slot.clientHeight;
  Plotly.react(slot.firstChild ?? slot.appendChild(slot.ownerDocument.createElement("div")), own);
}
