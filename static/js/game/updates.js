// Asks for what has changed elsewhere: in another tab, in a watched game or in a room. It takes
// turns with the queue, so that its answer never overtakes or undoes a move's.

import { ask, willPass } from "../site/answers.js";
import { byId } from "../site/page.js";
import { isDown, queue, shown } from "./queue.js";

const game = byId("game");
const updates = byId("room-state") ?? byId("updates");
const otherTabs = new BroadcastChannel("games");
let isPutOff = false;
let finish = null;

updates.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.queue = queue;
  ctx.request.action = queue.address;
  ctx.request.body.set("seen", queue.isOutdated ? -1 : shown().seen);
});

updates.addEventListener("htmx:before:request", (event) => {
  isPutOff = queue.waiting.length > 0;
  // An offline game is not on the server until its first click is.
  if (queue.isOffline && (isDown() || !shown().url)) return event.preventDefault();
  if (isPutOff || queue.isGone || event.detail.ctx.queue !== queue) return event.preventDefault();
  queue.waitFor(new Promise((resolve) => (finish = resolve)));
});

updates.addEventListener("htmx:after:request", (event) => {
  const { queue: asked, response } = event.detail.ctx;
  if (asked !== queue) event.preventDefault();
  else if (response.status === 200) queue.isOutdated = false;
  else if (response.status >= 400 && !willPass(response.status)) queue.isGone = true;
});

updates.addEventListener("htmx:finally:request", () => {
  finish?.();
  game.dispatchEvent(new Event("queue:changed"));
});

game.addEventListener("queue:answered", () => {
  otherTabs.postMessage(shown().url);
  if (isPutOff || queue.isOutdated) ask(updates);
});

// Another tab has made a move. It may be in this game, or may have begun the given board that this
// tab shows untouched.
otherTabs.addEventListener("message", ({ data: url }) => {
  if (shown().url ? url === shown().url : byId("kind").dataset.kind !== "random") ask(updates);
});

// A reloaded page may have been drawn before the last moves of the old one arrived.
addEventListener("pageshow", (event) => {
  const arrival = performance.getEntriesByType("navigation")[0]?.type;
  if (event.persisted || arrival === "reload" || arrival === "back_forward") ask(updates);
});
