// A newcomer's guide: the goal, then one number of their own board, then flags.

import { allCells, grid, indexOf, neighbours } from "../board/grid.js";
import { placeSheet } from "../board/sheet.js";
import { byId, setAttribute } from "../site/page.js";
import { choose, watch } from "../site/settings.js";
import { isCovered, status } from "./moves.js";

const guide = byId("how-to-play");
let marked = [];
// The number that is being explained, and how many cells were open when it was chosen.
let lesson = null;

const countOpen = () => grid().querySelectorAll("[role=gridcell][value^=c]").length;
const coveredAround = (cell) => neighbours(indexOf(cell)).filter(isCovered);

// Picks a number that has more covered neighbours than mines, so that the guide gives no cell away.
function numberToExplain() {
  const isUnsettled = (cell) =>
    Number(cell.dataset.state) > 0 &&
    coveredAround(cell).length > Number(cell.dataset.state) &&
    !neighbours(indexOf(cell)).some((each) => each?.dataset.state === "flagged");
  return allCells().find(isUnsettled);
}

function nextStep() {
  if (status() === "ready") lesson = null;
  if (status() === "ready" || !grid()) return "goal";
  if (grid().querySelector("[data-state=flagged]")) return "goal";
  lesson ??= { index: indexOf(numberToExplain()), opened: countOpen() };
  // A hint marks numbers too, and the two sets of marks would be mistaken for each other.
  if (lesson.opened !== countOpen() || byId("coach").firstElementChild) lesson.index = null;
  return lesson.index === null ? "flags" : "number";
}

function follow() {
  if (status() === "won") end();
  if (!guide.isConnected) return;
  const step = nextStep();
  const number = step === "number" && status() === "playing" && allCells()[lesson.index];
  mark(number ? [number, ...coveredAround(number)] : []);
  if (number) guide.querySelector(".number-chip").textContent = number.dataset.state;
  setAttribute(guide, "data-step", step);
}

function mark(cells) {
  for (const cell of marked) if (!cells.includes(cell)) cell.removeAttribute("data-guide");
  for (const cell of cells) setAttribute(cell, "data-guide", "");
  marked = cells;
}

// The guide's space stays empty until the next page, so that the board does not move.
function end() {
  if (!guide.isConnected) return;
  mark([]);
  guide.remove();
  placeSheet();
}

guide.addEventListener("submit", (event) => {
  event.preventDefault();
  choose("guide", "off");
});
watch("guide", (value) => value === "off" && end());
for (const name of ["queue:changed", "queue:answered"]) byId("game").addEventListener(name, follow);
follow();
