// The notebook's end of a screen: an anywidget, and the state of its kernel's connection.

const KERNEL_GONE = ["restarting", "autorestarting", "terminating", "dead"];
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const RESTORE_DELAY = 500;

/**
 * After a reload, JupyterLab looks for each output's widget for two seconds. In a busy browser the
 * widget arrives between its last look and its giving up, and "model not found" would stay.
 */
function initialize({ model }) {
  const manager = model.widget_manager;
  if (!manager?.context) return;
  const soon = () => setTimeout(() => showLostOutputs(manager), RESTORE_DELAY);
  if (manager.restoredStatus) soon();
  manager.restored.connect(soon);
  return () => manager.restored.disconnect(soon);
}

async function showLostOutputs(manager) {
  for (const { outputs } of manager.context?.model.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      const output = outputs.get(index);
      const id = output.data[WIDGET_VIEW]?.model_id;
      if (!manager.has_model(id)) continue;
      const { views } = await manager.get_model(id);
      // An output that hears of a change is drawn again.
      if (Object.keys(views).length === 0) output.setData({});
    }
  }
}

function render({ model, el }) {
  const kernel = model.widget_manager?.kernel;
  const listening = new AbortController();
  const { signal } = listening;
  let gone = false;

  const host = {
    emblems: model.get("emblems"),
    largestUpload: model.get("largest_upload"),
    send: (message, buffers) => gone || model.send(message, undefined, buffers),
    openWindow: (id) => windows.openWindow(id),
  };
  const screen = mount(el, host);
  const windows = windowsOf(el, host);

  const paint = () => screen.show(model.get("frame"), model.get("styles"));

  function onMessage(message, buffers) {
    if (message.window) windows.receive(message.window, message.message, buffers);
    else screen.receive(message, buffers);
  }

  function lose() {
    if (gone) return;
    screen.setTrouble("lost");
    windows.setTrouble("lost");
  }

  /** The frame that answers this ends the trouble. */
  function reconnect() {
    screen.connect();
    windows.setTrouble(null);
  }

  function end() {
    gone = true;
    screen.setTrouble("gone");
    windows.release();
  }

  const onConnection = (_, status) => (status === "connected" ? reconnect() : lose());
  const onStatus = (_, status) => KERNEL_GONE.includes(status) && end();

  model.on("change:frame", paint);
  model.on("msg:custom", onMessage);
  model.on("comm:close", end);
  kernel?.connectionStatusChanged.connect(onConnection);
  kernel?.statusChanged.connect(onStatus);
  // JupyterLab would take plain keys for its own commands. Saving must still reach it.
  const letSavingThrough = ({ ctrlKey, metaKey, key }) =>
    el.toggleAttribute("data-lm-suppress-shortcuts", !((ctrlKey || metaKey) && key === "s"));
  window.addEventListener("keydown", letSavingThrough, { signal, capture: true });
  // A kernel on this machine needs no network, so being offline is only a reason to ask.
  window.addEventListener("offline", () => (lose(), reconnect()), { signal });
  window.addEventListener("online", reconnect, { signal });
  if (!model.get("frame").private) paint();
  screen.connect();

  return () => {
    listening.abort();
    screen.unmount();
    windows.release();
    kernel?.connectionStatusChanged.disconnect(onConnection);
    kernel?.statusChanged.disconnect(onStatus);
    model.off("change:frame", paint);
    model.off("msg:custom", onMessage);
    model.off("comm:close", end);
  };
}

export default { initialize, render };
