// A page and its kernel end together. A page that outlives its kernel loads a new one.
(() => {
  const base = document.currentScript.dataset.baseUrl;

  // Undefined until the server has started a kernel and sent that part of the page.
  function kernelId() {
    const settings = document.getElementById("jupyter-config-data");
    return settings ? JSON.parse(settings.textContent).kernelId : undefined;
  }

  // The server takes a POST only if it repeats the _xsrf cookie, which other sites cannot read.
  // JupyterLab's pages come with that cookie, but Voilà's do not.
  function xsrfToken() {
    const found = document.cookie.match(/(?:^|; )_xsrf=([^;]+)/);
    if (found) return found[1];
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    document.cookie = `_xsrf=${token}; path=${base}; SameSite=Strict`;
    return token;
  }

  function endKernel() {
    if (!kernelId()) return;
    const form = new URLSearchParams({ _xsrf: xsrfToken() });
    navigator.sendBeacon(`${base}voila/api/shutdown/${kernelId()}`, form);
  }

  async function reloadIfKernelEnded() {
    if (document.hidden || !kernelId()) return;
    const asked = fetch(`${base}api/kernels/${kernelId()}`, { cache: "no-store" });
    const answer = await asked.catch(() => null);
    if (answer?.status === 404) location.reload();
  }

  xsrfToken();
  // Voilà gives up its kernel on beforeunload. Phones often skip that event, and it also fires
  // when the page stays, as for a link to a download. Only pagehide means that the page is gone.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", endKernel);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("online", reloadIfKernelEnded);
  document.addEventListener("visibilitychange", reloadIfKernelEnded);
})();
