// Keeps the game page in step with its queue and with the server's answers.

import { board, cellAt, focusTabStop, grid, indexOf, restoreTabStop } from "./board/grid.js";
import { placeSheet, showResults } from "./board/sheet.js";
import { bringIntoView, startAround } from "./board/zoom.js";
import { showAdvice } from "./game/advice.js";
import "./game/away.js";
import { followCells } from "./game/cells.js";
import { showChances } from "./game/chances.js";
import { setClock, setCountdown } from "./game/clock.js";
import { showWaiting } from "./game/feedback.js";
import "./game/fresh.js";
import { paintWaiting } from "./game/instant.js";
import "./game/keys.js";
import "./game/line.js";
import { clicked, isPaused, kindOfPause, play, status, takesMoves } from "./game/moves.js";
import { isDown, queue, shown } from "./game/queue.js";
import { showTools } from "./game/tools.js";
import "./game/updates.js";
import { byId, setAttribute } from "./site/page.js";

const CARDS = ["coach", "notice", "exercise", "invitation", "news", "review-line", "outcome"];

const game = byId("game");
const isWatching = "watching" in game.dataset;
const findPlay = () => cellAt(shown().last) ?? board.querySelector("[data-start]");

let focusWasOnBoard = false;
addEventListener("focusin", (event) => {
  focusWasOnBoard = board.contains(event.target);
});

function paintCells(areSwapped) {
  if (!paintWaiting() && !areSwapped) return;
  followCells();
  showChances();
  showAdvice();
}

function paint() {
  paintCells(false);
  showWaiting();
  showTools();
  // An offline board with no signal is not busy, because no answer is coming to change it.
  const isBusy = queue.waiting.length > 0 && !(queue.isOffline && isDown());
  if (grid()) setAttribute(grid(), "aria-busy", isBusy);
  // The curtain hides a paused board. It stays until Resume is answered, since there may be no grid
  // until then. A visible page draws none for the pause of a hidden page: that pause is about to
  // end, and the curtain would restyle every cell twice.
  const isHidden = kindOfPause() === "pause" || (isPaused() && document.hidden);
  const isCurtained = !grid() || (isHidden && !isWatching);
  const phase = status() === "paused" ? "playing" : status();
  setAttribute(byId("frame"), "data-phase", isCurtained ? "paused" : phase);
  if (byId("new-game")) setAttribute(byId("new-game"), "data-face", status());
  restoreTabStop();
  if (focusWasOnBoard && document.activeElement === document.body) focusTabStop();
  setClock();
  // The address bar follows the game once it is stored. A page with `data-stays` takes that
  // attribute's address instead, or keeps its own if the attribute is empty.
  const url = (shown().url || queue.waiting.length) && (game.dataset.stays ?? shown().url);
  if (url && location.pathname + location.search !== url) history.replaceState(null, "", url);
  game.dispatchEvent(new Event("game:painted"));
}

let outcome = null;
function showPanels() {
  const card = byId("outcome").firstElementChild;
  byId("results").hidden = !card && !(byId("table") ?? byId("room"))?.firstElementChild;
  // A card that the player has closed stays closed until the outcome changes.
  const news = card && (card.matches(".result") ? status() : card.className);
  if (news !== outcome) showResults(card && "result");
  outcome = news;
  setCountdown();
}

let swapped = new Set();
game.addEventListener("htmx:before:swap", (event) => {
  swapped = new Set(event.detail.tasks.map((task) => task.target?.id));
});

game.addEventListener("htmx:after:swap", () => {
  paintCells(true);
  if (swapped.has("outcome")) showPanels();
  if (isWatching) bringIntoView([findPlay()]);
  if (CARDS.some((id) => swapped.has(id))) placeSheet();
  if (swapped.has("exercise") && !takesMoves()) byId("go-on")?.focus();
});

game.addEventListener("queue:changed", paint);
game.addEventListener("queue:answered", paint);
game.addEventListener("toggle", ({ target }) => target.matches(".verdict") && showAdvice(), true);
game.addEventListener("noted", placeSheet);
game.addEventListener("outcome:shown", showPanels);
game.addEventListener("sheet:closed", () => {
  showAdvice();
  focusTabStop();
});

startAround(findPlay);
showPanels();
paintCells(true);
placeSheet();
game.dispatchEvent(new Event("queue:changed"));
for (const { cell, secondary } of window.takeEarlyPresses()) {
  play(clicked(indexOf(cell), { secondary }));
}
