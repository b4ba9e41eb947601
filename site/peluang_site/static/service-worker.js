// Keeps each build whole in a cache of its own. The build defines BUILD and FILES (path → hash) above.
const scope = new URL(registration.scope);
const prefix = `peluang.${scope.pathname}:build.`;

async function install() {
  const cache = await caches.open(prefix + BUILD);
  await Promise.all(
    Object.entries(FILES).map(async ([path, integrity]) => {
      // The hash makes a half-finished deploy fail here, to be tried again on a later visit.
      const hashedPath = path.startsWith("assets/");
      const request = new Request(path || "./", { integrity, cache: hashedPath ? "default" : "no-cache" });
      const held = hashedPath && (await caches.match(request, { ignoreVary: true }));
      await (held ? cache.put(request, held) : cache.add(request));
    }),
  );
  await skipWaiting();
}

// Delete our other builds, but not one that an open page holds a lock on or that is being installed.
async function tidy() {
  const { held } = (await navigator.locks?.query()) ?? { held: [] };
  if (registration.installing || registration.waiting) return;
  const inUse = [prefix + BUILD, ...held.map((lock) => lock.name)];
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && !inUse.includes(name)) await caches.delete(name);
  }
}

async function answer(request, url) {
  // A page that moves to another names its own build, and gets that one for as long as it is kept.
  const build = url.searchParams.get("build") ?? BUILD;
  const cacheName = url.pathname.startsWith(`${scope.pathname}assets/`) ? undefined : prefix + build;
  const address = url.origin + url.pathname.replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope.href)) {
    event.respondWith(answer(event.request, new URL(event.request.url)));
  }
});
