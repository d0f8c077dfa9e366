// Keeps the URL's fragment and the page's address the same, on a host that has addresses.

/** `moved` is called when the user changes the fragment: by Back, Forward, a link or typing. */
function addressBar(win, browser, moved, signal) {
  let count = 0;
  let answered = false;
  const latest = () => `${browser} ${count}`;

  /** What to tell Python. The frames that know of it bear the same `navigation`. */
  function navigation() {
    count++;
    answered = false;
    return { address: win.location.hash, navigation: latest() };
  }

  /** The first answer may correct the fragment. Any later change is a step in the history. */
  function follow({ address, navigation }) {
    if (navigation !== latest()) return;
    if (address !== (win.location.hash || "#")) {
      win.history[answered ? "pushState" : "replaceState"](null, "", new URL(address, win.location.href));
    }
    answered = true;
  }

  win.addEventListener("popstate", moved, { signal });
  return { navigation, follow };
}

/** Without HTTPS, a browser offers only the old way to the clipboard. */
async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return field.ownerDocument.execCommand("copy");
  }
}
