// Turns "the player did this to that cell" into a move, by what the page shows there.

import { cellAt, neighbours } from "./grid.js";

export const isOn = (setting) => document.getElementById(`setting-${setting}`).checked;
export const isCovered = (cell) => ["covered", "question"].includes(cell?.dataset.state);
export const isOpen = (cell) => cell.value.startsWith("c");

export const open = (index) => cellAt(index).value;
export const chord = (index) => `c${index}`;
export const mark = (index, touch = false) => `${isOn("questions") && !touch ? "m" : "f"}${index}`;

// A click or a tap; `secondary` is a right click or a long press. Flag mode swaps the two.
export function clicked(index, { secondary = false, touch = false } = {}) {
  const flagging = document.getElementById("flagging")?.ariaPressed === "true";
  if (isOpen(cellAt(index)) && !secondary) return chord(index);
  return secondary === flagging ? open(index) : mark(index, touch || flagging);
}

// The cells that show that a move is on its way.
export function cellsOf(step) {
  const index = Number(step.slice(1));
  const cell = cellAt(index);
  if (!cell) return [];
  return step[0] === "c" && isOpen(cell) ? [cell, ...neighbours(index).filter(isCovered)] : [cell];
}
