// Shows a hint's marks, and removes the hint once its cells are opened or flagged, or once it no
// longer fits the board.

import { showMarks } from "../board/faces.js";
import { allCells, cellAt, grid } from "../board/grid.js";
import { marksOfStep } from "../board/proof.js";
import { placeSheet } from "../board/sheet.js";
import { byId } from "../site/page.js";
import { isOpen } from "./moves.js";
import { shown } from "./queue.js";

const openedAtFirst = new WeakMap();

function isSpent(card, marks) {
  if (byId("exercise")?.querySelector("[data-done]")) return true;
  if (card.dataset.turn) return card.dataset.turn !== shown().seen;
  const opened = allCells().filter(isOpen).length;
  if (!openedAtFirst.has(card)) openedAtFirst.set(card, opened);
  const gained = opened - openedAtFirst.get(card);
  if (!card.dataset.targets) return gained !== 0;
  const targets = card.dataset.targets.split(" ");
  const roleOf = (index) => marks[index][0];
  const isDealtWith = (index) =>
    roleOf(index) === "mine" ? cellAt(index).dataset.state === "flagged" : isOpen(cellAt(index));
  // A new number can end the need for a guess, and an undo can cover a clue.
  const isGuess = targets.some((index) => roleOf(index) === "guess");
  return gained < 0 || (gained > 0 && isGuess) || targets.every(isDealtWith);
}

export function showAdvice() {
  if (!grid()) return;
  const card = byId("coach").firstElementChild;
  if (card && isSpent(card, JSON.parse(card.dataset.marks))) {
    card.remove();
    placeSheet();
  }
  const marking = byId("sheet").querySelector("[data-marks]:not(details:not([open]))");
  showMarks(marksOfStep(marking) ?? marking?.dataset.marks);
}
