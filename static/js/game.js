// Keeps the game page in step with its queue and with the server's answers.

import { setClock } from "./clock.js";
import { showWaiting } from "./feedback.js";
import { byId, focusTabStop, frame, grid, restoreTabStop } from "./grid.js";
import "./keys.js";
import { savePreferences } from "./page.js";
import "./pointer.js";
import { catchUp, send, shown, waiting } from "./queue.js";

const WATCH_EVERY_MS = 2000;

const game = byId("game");
const otherTabs = new BroadcastChannel(`game ${game.dataset.id}`);
let flagging = byId("flagging")?.ariaPressed === "true";

function paint() {
  showWaiting();
  const busy = String(waiting.length > 0);
  if (grid() && grid().ariaBusy !== busy) grid().ariaBusy = busy;
  if (byId("flagging")) byId("flagging").ariaPressed = flagging;
  restoreTabStop();
  setClock();
  const { url } = shown();
  if (url && location.pathname + location.search !== url) history.replaceState(null, "", url);
}

game.addEventListener("queue:changed", paint);
game.addEventListener("queue:answered", () => {
  paint();
  otherTabs.postMessage("moved");
});

let swapped = new Set();
game.addEventListener("htmx:before:swap", (event) => {
  swapped = new Set(event.detail.tasks.map((task) => task.target?.id));
  // Highlights belong to the advice that is about to be replaced.
  if (!swapped.has("coach")) return;
  for (const cell of frame.querySelectorAll("[data-hint]")) delete cell.dataset.hint;
});

let focusWasOnBoard = false;
addEventListener("focusin", (event) => {
  focusWasOnBoard = frame.contains(event.target);
});

game.addEventListener("htmx:after:swap", () => {
  if (swapped.has("board") && focusWasOnBoard && document.activeElement === document.body) {
    focusTabStop();
  }
  if (swapped.has("invitation")) byId("link")?.scrollIntoView({ block: "nearest" });
  if (swapped.has("coach") && game.querySelector("[data-advice]") && "open" in shown()) {
    const answer = frame.querySelector("[data-hint]:not([data-hint=clue], [data-state=flagged])");
    answer?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
});

game.addEventListener("submit", (event) => {
  if (event.target.id === "commands") send(event.submitter.value);
  else if (event.target.id === "flag-mode") {
    flagging = !flagging;
    savePreferences({ flagging: flagging ? "on" : "off" });
    paint();
  } else return;
  event.preventDefault();
});

otherTabs.addEventListener("message", catchUp);
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
// A reloaded page may have been drawn before the last moves of the old one arrived.
addEventListener("pageshow", (event) => {
  const arrival = performance.getEntriesByType("navigation")[0]?.type;
  if (event.persisted || arrival === "reload" || arrival === "back_forward") catchUp();
});
if ("watching" in game.dataset) {
  const isOver = () => ["won", "lost"].includes(byId("status").dataset.status);
  setInterval(() => document.hidden || isOver() || catchUp(), WATCH_EVERY_MS);
}
paint();
