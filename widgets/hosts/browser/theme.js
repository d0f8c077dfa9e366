// Light or dark as the device is set, and as the visitor has switched it, on pages without Python too.

function followTheme() {
  const device = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => (document.body.dataset.jpThemeLight = String(!device.matches));
  follow();
  device.addEventListener("change", follow);
  showSwitchedTheme();
}

function showSwitchedTheme() {
  const { theme } = readStore();
  if (theme) document.querySelector(".hk-shell").dataset.theme = theme;
}

followTheme();
