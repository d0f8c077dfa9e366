// What the start page shows without Python, in each language that the site has.

const status = document.querySelector(".hk-status");

/** The language that `LanguageChoice` will choose: the viewer's, the browser's, or the site's. */
function likelyLanguage() {
  const wanted = [readStore().language ?? "", ...navigator.languages];
  const codes = wanted.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => Object.hasOwn(SITE.plain, code)) ?? document.documentElement.lang;
}

/** Puts the notices and the footer into a language. */
function speak(language) {
  if (language === document.documentElement.lang) return;
  document.documentElement.lang = language;
  document.querySelector(".hk-footer").innerHTML = SITE.plain[language].footer;
  const shown = status.querySelector(":scope > :not([hidden])")?.dataset.kind;
  status.innerHTML = SITE.plain[language].notices;
  showStatus(shown);
}

/** Shows one of the notices, or none. */
function showStatus(kind, cause = "") {
  for (const notice of status.children) notice.hidden = notice.dataset.kind !== kind;
  status.querySelector("[data-cause]").textContent = cause;
}

/** Shows the start page with a game chosen, or else with the one that it has. */
function showStartPage(game) {
  const { pages } = SITE.plain[document.documentElement.lang];
  const chosen = document.querySelector(".hk-games [aria-pressed=true]").dataset.do.split(" ")[1];
  document.querySelector(".hk-page").innerHTML = pages[Object.hasOwn(pages, game) ? game : chosen];
  showSwitchedTheme();
}

/** Shows what a button does, if that needs no Python. Says whether it has. */
function preview(id) {
  const [kind, game] = id.split(" ");
  if (kind === "language") {
    const every = Object.keys(SITE.plain);
    speak(every[(every.indexOf(document.documentElement.lang) + 1) % every.length]);
  } else if (kind !== "game") return false;
  showStartPage(game);
  return true;
}

status.addEventListener("click", ({ target }) => {
  if (target.closest("[data-reload]")) location.reload();
  if (target.closest("[data-close]")) showStatus(null);
});
