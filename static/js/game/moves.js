// Turns "the player did this to that cell" into a move, by what the page shows there.

import { cellAt, neighbours } from "../board/grid.js";
import { byId } from "../site/page.js";
import { queue, shown } from "./queue.js";

export const isOn = (setting) => byId(`setting-${setting}`).checked;
export const isCovered = (cell) => ["covered", "question"].includes(cell?.dataset.state);
export const isOpen = (cell) => cell.value.startsWith("c");
export const status = () => byId("status").dataset.status;

// A pause needs no rule and no mine, so it shows before it is answered.
export function isPaused() {
  const last = queue.waiting.findLast(({ input }) => input === "pause" || input === "resume");
  return last ? last.input === "pause" : status() === "paused";
}

export const takesMoves = () => "open" in shown() && !isPaused() && !queue.isGone;
export const play = (move) => takesMoves() && queue.send(move);

export const chord = (index) => `c${index}`;
export const mark = (index, touch = false) => `${isOn("questions") && !touch ? "m" : "f"}${index}`;

// A click or a tap; `secondary` is a right click or a long press. Flag mode swaps the two.
export function clicked(index, { secondary = false, touch = false } = {}) {
  const flagging = byId("flagging")?.ariaPressed === "true";
  if (isOpen(cellAt(index)) && !secondary) return chord(index);
  return secondary === flagging ? cellAt(index).value : mark(index, touch || flagging);
}

// The cells that show that a move is on its way.
export function cellsOf(move) {
  const index = Number(move.slice(1));
  const cell = cellAt(index);
  if (!cell) return [];
  return move[0] === "c" && isOpen(cell) ? [cell, ...neighbours(index).filter(isCovered)] : [cell];
}
