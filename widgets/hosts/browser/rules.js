// A page of rules needs no script. This only keeps the site for a visit without a network.

workOffline(SITE, () => {});
