// Says so when a page is opened offline. It stores nothing, so nothing can go stale.
const PAGE = {{ page | tojson }};

addEventListener("install", (event) => {
  skipWaiting();
  // Where the browser allows it, moves and files do not wait for this worker.
  const others = ["cors", "no-cors", "same-origin"];
  event.addRoutes?.(others.map((requestMode) => ({ condition: { requestMode }, source: "network" })));
});

addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || event.request.method !== "GET") return;
  const offline = () => new Response(PAGE, { headers: { "Content-Type": "text/html" } });
  event.respondWith(fetch(event.request).catch(offline));
});
