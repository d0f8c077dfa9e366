// The start page can be used before Python runs. What is done on it is kept, and done again later.

const controlIn = (el, id) => el.querySelector(`[data-do="${CSS.escape(id)}"]`);

/** Has `replace` put the live page in the plain one's place. Open folds and the focus stay. */
function keepingPlace(el, replace) {
  const folds = () => [...el.querySelectorAll(".hk-home details")];
  const open = folds().filter((fold) => fold.open).map((fold) => fold.firstChild.textContent);
  const focused = document.activeElement.dataset.do;
  replace();
  for (const fold of folds()) fold.open = open.includes(fold.firstChild.textContent);
  if (focused) controlIn(el, focused)?.focus({ preventScroll: true });
}

/**
 * `preview(id)` shows what a button does, if it can.
 * Gives the function that does it all again, given a way to wait until Python has answered.
 */
function keepTaps(el, preview, onKept) {
  const listening = new AbortController();
  const { signal } = listening;
  const choices = [];
  let last = null;

  /** Every choice counts, but of the buttons that lead somewhere only the last one does. */
  function onClick({ target }) {
    const button = target.closest("button[data-do]");
    if (!button || button.closest(".hk-unreachable, [aria-disabled=true]")) return;
    const id = button.dataset.do;
    if (preview(id)) {
      choices.push({ id });
      last = null;
      controlIn(el, id).focus();
    } else if (button.hasAttribute("aria-pressed")) {
      choices.push({ id });
      for (const other of button.parentNode.children) other.setAttribute("aria-pressed", other === button);
    } else if (button.closest(".hk-theme")) {
      choices.push({ id });
    } else {
      last = { id };
      el.querySelector(".hk-tapped")?.classList.remove("hk-tapped");
      button.classList.add("hk-tapped");
      onKept();
    }
  }

  function onInput({ target }) {
    const property = { checkbox: "checked", file: "files" }[target.type] ?? "value";
    const id = target.dataset.do;
    if (target.closest(".hk-unreachable")) return;
    if (choices.at(-1)?.id === id) choices.pop();
    choices.push({ id, state: { [property]: target[property] } });
  }

  async function repeat({ id, state }, answered) {
    const target = controlIn(el, id);
    if (!target) return;
    const answer = answered();
    if (state) {
      Object.assign(target, state);
      for (const type of ["input", "change"]) target.dispatchEvent(new Event(type, { bubbles: true }));
    } else target.click();
    await answer;
  }

  el.addEventListener("click", onClick, { signal });
  el.addEventListener("input", onInput, { signal });

  return async (answered) => {
    listening.abort();
    for (const tap of last ? [...choices, last] : choices) await repeat(tap, answered);
  };
}
