// Hands the site to its service worker. A browser has those only over HTTPS and on loopback.

/** `onNewBuild` is called when the next load of this page will be of another build. */
function workOffline(site, onNewBuild) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const compareBuilds = () => workers.controller?.postMessage(site.build);
  workers.onmessage = onNewBuild;
  workers.oncontrollerchange = compareBuilds;
  compareBuilds();
  workers.register(site.serviceWorker).catch(() => {});
}
