// Pauses a game while its page is hidden. Any page of the player's that is seen ends such a pause.

import { byId } from "../site/page.js";
import { isPaused, kindOfPause } from "./moves.js";
import { queue, shown } from "./queue.js";

let isLeaving = false;

function endPause() {
  if (kindOfPause() === "away" && !queue.isGone) queue.send("resume");
}

function followVisibility() {
  if (!document.hidden) endPause();
  else if (!isLeaving && !isPaused() && shown().allows.includes("pause")) queue.send("away");
}

// A page that is left is hidden too, before or after this, depending on the browser.
function leave() {
  isLeaving = true;
  endPause();
}

if (byId("pause")) {
  document.addEventListener("visibilitychange", followVisibility);
  // Captured, so that the queue's last request holds the end of the pause.
  addEventListener("pagehide", leave, true);
  addEventListener("pageshow", () => (isLeaving = false));
  for (const name of ["queue:answered", "queue:changed"]) {
    byId("game").addEventListener(name, () => document.hidden || endPause());
  }
}
