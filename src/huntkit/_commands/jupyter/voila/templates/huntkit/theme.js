// Light or dark: as the visitor has switched it, else as the flag or the address names it, else as
// the device is set. The body's attribute leaves the switch out, since widgets apply that themselves.
(() => {
  const named = document.currentScript.dataset.named === "true" || new URLSearchParams(location.search).has("theme");
  const device = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.body;
  if (!dataset.jpThemeLight) return;

  function switched() {
    try {
      return localStorage.getItem("huntkit:theme");
    } catch {
      return null;
    }
  }

  function apply() {
    if (!named) dataset.jpThemeLight = String(!device.matches);
    const theme = switched() ?? (dataset.jpThemeLight === "true" ? "light" : "dark");
    document.documentElement.style.colorScheme = theme;
    for (const sheet of document.querySelectorAll("[data-colours] > *")) {
      sheet.media = sheet.parentNode.dataset.colours === theme ? "all" : "not all";
    }
  }

  apply();
  device.addEventListener("change", apply);
  addEventListener("storage", apply);
  addEventListener("huntkit-store", apply);
})();
