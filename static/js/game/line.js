// Reacts to the state of the connection. While the line is up, the page delivers other games'
// waiting clicks and keeps a stock of offline boards. While it is down, the page offers those
// boards.

import { leaveFor, showNote } from "../site/answers.js";
import { byId, say } from "../site/page.js";
import { deliverBacklog } from "./backlog.js";
import { isReveal } from "./batch.js";
import { status } from "./moves.js";
import { isDown, queue, shown } from "./queue.js";
import { forget, stockNote } from "./saved.js";
import { serverTime } from "./time.js";

// The stock is fetched a moment after a move, so that the first cells do not wait for it.
const STOCK_AFTER_MS = 1000;

const game = byId("game");
const offer = byId("offline");

export async function deliverOtherGames() {
  const { reasons, unfinished } = await deliverBacklog({ except: queue.id });
  if (reasons.length) return showNote(byId("notice"), say("undelivered", { reason: reasons[0] }));
  if (!unfinished || !offer) return;
  const href = new URL(`game/${unfinished}`, offer.href);
  const link = Object.assign(document.createElement("a"), { href, text: say("offlineGame") });
  byId("notice").replaceChildren(link);
  htmx.trigger(byId("notice"), "noted");
}

const nextSize = () => `?${new URLSearchParams(new FormData(byId("new-game")))}`;
export const sayNeedsServer = () => showNote(byId("notice"), say("needsServer"));

// Without a stock, the present board stays, because the first click on a new one would need the
// server.
export function leaveForOfflineBoard(query = nextSize()) {
  if (stockNote()) leaveFor(offer.pathname + query);
  else sayNeedsServer();
}

function offerOfflineBoard() {
  game.toggleAttribute("data-down", isDown());
  const canOffer = isDown() && !queue.isOffline && stockNote();
  const mustWait = ({ input, isPainted }) => !isPainted && /\d|undo|resume/.test(input);
  offer.hidden = !(canOffer && queue.waiting.some(mustWait));
  if (!canOffer) return;
  offer.search = nextSize();
  if (status() !== "ready" || byId("kind").dataset.kind !== "random" || queue.isGone) return;
  // Nothing of this board has been seen, so an offline one takes its place, and its first click.
  queue.isGone = true;
  const clicks = queue.waiting.splice(0);
  forget(clicks);
  leaveForOfflineBoard(nextSize() + (clicks.some(isReveal) ? "&open=1" : ""));
}

let hasAsked = false;
function askForStock() {
  if (hasAsked || isDown() || stockNote()?.edition === offer.dataset.edition) return;
  hasAsked = true;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.ready;
      const { keepStock } = await import("../offline/stock.js");
      await keepStock(offer.pathname, serverTime() - Date.now());
    } catch {
      // Play goes on without a stock, as on plain HTTP. The next game asks again.
    }
  }, STOCK_AFTER_MS);
}

if (!isDown()) deliverOtherGames();
if (offer) {
  // A browser that keeps a stock renews it on any visit. Any other waits for a move.
  if (stockNote()) askForStock();
  game.addEventListener("queue:answered", () => shown().url && askForStock());
  game.addEventListener("game:new", () => (hasAsked = false));
  game.addEventListener("game:painted", offerOfflineBoard);
  byId("levels").addEventListener("click", (event) => {
    const link = event.target.closest("nav a");
    if (!link || !isDown()) return;
    event.preventDefault();
    leaveForOfflineBoard(link.search);
  });
}
