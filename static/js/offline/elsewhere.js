// On a page that shows no game: delivers offline games, and clears what the browser holds.

import { deliverBacklog } from "../game/backlog.js";
import { forgetEverything, savedClicks } from "../game/saved.js";
import { showNote, showTrouble } from "../site/answers.js";
import { say } from "../site/page.js";
import { clearStock } from "./stock.js";

const countOffline = () => savedClicks().filter(({ isOffline }) => isOffline).length;

function tellOfLoss([reason]) {
  const note = Object.assign(document.createElement("p"), { className: "card", role: "alert" });
  document.querySelector("main").prepend(note);
  showNote(note, say("undelivered", { reason }));
}

export async function deliverOfflineGames() {
  const before = countOffline();
  if (!before) return;
  const { reasons } = await deliverBacklog();
  if (reasons.length) tellOfLoss(reasons);
  else if (document.querySelector("[data-lists-games]") && countOffline() < before)
    location.reload();
}

export async function clearAndSubmit(form) {
  if (form.dataset.clears === "after-delivery") {
    const onTrouble = (reason) => showTrouble(form.querySelector("[role=alert]"), reason);
    const { reasons } = await deliverBacklog({ onTrouble });
    // The player is told of the lost moves first. A second press goes on without them.
    if (reasons.length) return tellOfLoss(reasons);
  }
  forgetEverything();
  await clearStock()?.catch(() => {}); // a browser may forbid the store
  form.submit();
}
