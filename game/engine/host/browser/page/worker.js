// Keeps one build for visits with no network. KEPT comes from game/packer/installable.py.
const SCOPE = registration.scope;
// On itch.io every game shares one origin, and so one list of caches.
const PREFIX = `clareira ${SCOPE} `;
// The page registers the worker again when the player changes language, which adds that one.
const LANGUAGE = new URLSearchParams(location.search).get("idioma");
const NETWORK_TIMEOUT_MS = 4000;
const opened = () => caches.open(PREFIX + KEPT.version);

// All or nothing: a build that is half uploaded fails here, and the last one stays.
async function keep() {
  const wanted = Object.entries(KEPT.files).filter(([, [, language]]) => (language ?? LANGUAGE) === LANGUAGE);
  // A pack's name changes with its contents, so the copy that the page has just fetched will do.
  const files = await Promise.all(wanted.map(async ([name, [integrity]]) => {
    const fetched = (cache) => fetch(name, { integrity, cache });
    return [name, await fetched(name.endsWith(".pack") ? "force-cache" : "no-cache").catch(() => fetched("reload"))];
  }));
  // Hosts add their own scripts to the page, so it is known by its version and not by a hash.
  const page = await fetch(SCOPE + "index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(KEPT.version)) throw new Error("the page is of another build");
  const cache = await opened();
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await cache.put(SCOPE, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function dropOlderBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + KEPT.version) await caches.delete(name);
  }
  await clients.claim();
}

// The network first, so that a new build is played on the very next visit.
async function page(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const answer = await Promise.race([fresh.catch(() => null), late]);
  if (answer && answer.status < 500) return answer;
  return (await (await opened()).match(SCOPE)) ?? fresh;
}

const file = async (request) => (await (await opened()).match(request, { ignoreVary: true })) ?? fetch(request);

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
// Anything else, such as the server's routes or another build's files, is left to the browser.
addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const name = url.slice(SCOPE.length);
  if (mode === "navigate" && /^(index\.html)?([?#]|$)/.test(name)) event.respondWith(page(event.request));
  else if (Object.hasOwn(KEPT.files, name)) event.respondWith(file(event.request));
});
