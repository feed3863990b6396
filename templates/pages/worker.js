// Answers for the server when it cannot be reached: with the game page that js/offline/stock.js has
// kept, or else with a notice. While the server answers, every page is the server's.
const NOTICE = {{ page | tojson }};
const KEPT = {{ url_for("offline.page") | tojson }};
const GAMES = {{ [url_for("game.home"), url_for("game.new")] | tojson }};
const FILES = `${KEPT}/static/`;
const PATIENCE_MS = 3000;

addEventListener("install", (event) => {
  skipWaiting();
  // Where the browser allows it, moves and files do not wait for this worker.
  const others = ["cors", "no-cors", "same-origin"];
  event.addRoutes?.([
    { condition: { urlPattern: new URLPattern({ pathname: `${FILES}*` }) }, source: "cache" },
    ...others.map((requestMode) => ({ condition: { requestMode }, source: "network" })),
  ]);
});

const keptPage = () => caches.match(KEPT).catch(() => null);
const notice = () => new Response(NOTICE, { headers: { "Content-Type": "text/html" } });

async function anyPage(request) {
  const answer = await fetch(request).catch(() => null);
  // A proxy gives these when the server behind it is gone.
  return !answer || [502, 504].includes(answer.status) ? notice() : answer;
}

async function gamePage(request) {
  const waiting = new AbortController();
  const timer = setTimeout(async () => (await keptPage()) && waiting.abort(), PATIENCE_MS);
  const answer = await fetch(request, { signal: waiting.signal }).catch(() => null);
  clearTimeout(timer);
  if (answer && answer.status < 502) return answer;
  return (await keptPage()) ?? (answer?.status === 503 ? answer : notice());
}

function answerTo(request) {
  const { pathname, searchParams } = new URL(request.url);
  if (pathname.startsWith(FILES)) return caches.match(request).then((kept) => kept ?? fetch(request));
  if (request.mode !== "navigate") return null;
  if (pathname === KEPT) return keptPage().then((kept) => kept ?? anyPage(request));
  return GAMES.includes(pathname) && !searchParams.has("online") ? gamePage(request) : anyPage(request);
}

addEventListener("fetch", (event) => {
  const answer = event.request.method === "GET" && answerTo(event.request);
  if (answer) event.respondWith(answer);
});
