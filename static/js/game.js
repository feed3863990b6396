// Keeps the game page in step with its queue and with the server's answers.

import { board, cellAt, focusTabStop, grid, restoreTabStop } from "./board/grid.js";
import { placeSheet, showResults } from "./board/sheet.js";
import { bringIntoView, startAround } from "./board/zoom.js";
import { showAdvice } from "./game/advice.js";
import { showChances } from "./game/chances.js";
import { setClock, setCountdown } from "./game/clock.js";
import { showWaiting } from "./game/feedback.js";
import "./game/fresh.js";
import "./game/keys.js";
import { isPaused, status } from "./game/moves.js";
import { notify, queue, shown, swap } from "./game/queue.js";
import { showTools } from "./game/tools.js";
import { byId, setAttribute } from "./site/page.js";
import { askForReview, submit } from "./site/requests.js";

const WATCH_EVERY_MS = 2000;

const game = byId("game");
const isWatching = "watching" in game.dataset;
const keepsAddress = "stays" in game.dataset;
const otherTabs = new BroadcastChannel("games");
const catchUp = () => document.hidden || queue.catchUp();
const findPlay = () => cellAt(shown().last) ?? board.querySelector("[data-start]");

let focusWasOnBoard = false;
addEventListener("focusin", (event) => {
  focusWasOnBoard = board.contains(event.target);
});

function paint() {
  showWaiting();
  showTools();
  if (grid()) setAttribute(grid(), "aria-busy", queue.waiting.length > 0);
  // Until Resume is answered there may be no grid to show.
  setAttribute(byId("frame"), "data-phase", isPaused() || !grid() ? "paused" : status());
  restoreTabStop();
  if (focusWasOnBoard && document.activeElement === document.body) focusTabStop();
  setClock(status() === "playing" && !isPaused() && !queue.isGone);
  const { url } = shown();
  if (url && !keepsAddress && location.pathname + location.search !== url)
    history.replaceState(null, "", url);
}

let outcome = null;
function showPanels() {
  const card = byId("outcome").firstElementChild;
  byId("results").hidden = !card && !(byId("table") ?? byId("room"))?.firstElementChild;
  // A card that was closed stays so, until there is news.
  const news = card && (card.matches(".result") ? status() : card.className);
  if (news !== outcome) showResults(card && "result");
  outcome = news;
  setCountdown();
  showReviewLine();
}

let reviewed = { source: null, line: "" };
async function showReviewLine() {
  const source = byId("review-line")?.dataset.source;
  if (!source) return;
  if (reviewed.source !== source) {
    const asked = (reviewed = { source, line: "" });
    asked.line = await askForReview(source, () => byId("review-line")?.dataset.source === source);
    if (!asked.line) asked.source = null;
  }
  if (byId("review-line")?.dataset.source !== reviewed.source) return;
  byId("review-line").textContent = reviewed.line;
  placeSheet();
}

let swapped = new Set();
game.addEventListener("htmx:before:swap", (event) => {
  swapped = new Set(event.detail.tasks.map((task) => task.target?.id));
});

game.addEventListener("htmx:after:swap", () => {
  showChances();
  showAdvice();
  if (swapped.has("outcome")) showPanels();
  if (isWatching) bringIntoView([findPlay()]);
  if (["coach", "notice", "exercise"].some((id) => swapped.has(id))) placeSheet();
  if (swapped.has("exercise")) byId("go-on")?.focus();
});

game.addEventListener("queue:changed", paint);
game.addEventListener("queue:notice", placeSheet);
game.addEventListener("queue:answered", () => {
  paint();
  otherTabs.postMessage(shown().url);
});
game.addEventListener("sheet:closed", () => {
  showAdvice();
  focusTabStop();
});
game.addEventListener("submit", async (event) => {
  if (!("swaps" in event.target.dataset)) return;
  event.preventDefault();
  const { ok, text } = await submit(event.target);
  notify(ok ? "" : text);
  if (ok) await swap(text);
  placeSheet();
  import("./game/challenge.js");
  byId("invitation").querySelector("[name=name]")?.focus();
});

// A board that is untouched here may have been begun there.
otherTabs.addEventListener("message", ({ data: url }) => {
  if (shown().url ? url === shown().url : byId("kind").dataset.kind !== "random") queue.catchUp();
});
document.addEventListener("visibilitychange", catchUp);
// A reloaded page may have been drawn before the last moves of the old one arrived.
addEventListener("pageshow", (event) => {
  const arrival = performance.getEntriesByType("navigation")[0]?.type;
  if (event.persisted || arrival === "reload" || arrival === "back_forward") catchUp();
});
if (isWatching && !keepsAddress) setInterval(catchUp, WATCH_EVERY_MS);

if (game.querySelector("#pace, [data-awaited]")) import("./game/challenge.js");

startAround(findPlay);
showPanels();
showAdvice();
placeSheet();
paint();
