// Pauses a game while its page is hidden or closed. Only a visible page ends such a pause.

import { byId } from "../site/page.js";
import { canPause, isPaused, kindOfPause } from "./moves.js";
import { queue } from "./queue.js";

// A page that is left counts as visible until after `pagehide` in some browsers.
let isLeaving = false;

function beginPause() {
  if (canPause() && !isPaused()) queue.send("away");
}

function endPause() {
  const isSeen = !document.hidden && !isLeaving;
  if (isSeen && kindOfPause() === "away" && !queue.isGone) queue.send("resume");
}

export function leaveGame() {
  isLeaving = true;
  if (!document.hidden) beginPause();
}

export function enterGame() {
  isLeaving = false;
  endPause();
}

if (byId("pause")) {
  document.addEventListener("visibilitychange", () =>
    document.hidden ? beginPause() : endPause(),
  );
  // This listener captures, so that the pause is queued before the queue sends its last request.
  addEventListener("pagehide", leaveGame, true);
  addEventListener("pageshow", enterGame);
  for (const name of ["queue:answered", "queue:changed"]) {
    byId("game").addEventListener(name, endPause);
  }
}
