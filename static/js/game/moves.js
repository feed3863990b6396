// Turns "the player did this to that cell" into a move, by what the page shows there.

import { allCells, cellAt, neighbours } from "../board/grid.js";
import { byId } from "../site/page.js";
import { isReveal } from "./batch.js";
import { queue, shown } from "./queue.js";

export const isOn = (setting) => byId(`setting-${setting}`).checked;
export const isCovered = (cell) => ["covered", "question"].includes(cell?.dataset.state);
export const isOpen = (cell) => cell.value.startsWith("c");
export const status = () => byId("status").dataset.status;

// A pause needs no rule and no mine, so it shows before it is answered.
// It is "pause" if the player made it, "away" if a hidden page did, and otherwise null.
export function kindOfPause() {
  const last = queue.waiting.findLast(({ input }) => ["pause", "away", "resume"].includes(input));
  if (last) return last.input === "resume" ? null : last.input;
  if (status() !== "paused") return null;
  return "away" in shown() ? "away" : "pause";
}

export const isPaused = () => kindOfPause() !== null;
export const allows = (command) => !queue.isGone && shown().allows.split(" ").includes(command);
// A move that waits may start the clock.
export const canPause = () =>
  allows("pause") || allows("resume") || ("open" in shown() && queue.waiting.some(isReveal));
export const takesMoves = () => "open" in shown() && !isPaused() && !queue.isGone;

// While Notes is on, it takes each move for itself.
export function play(move) {
  const made = new CustomEvent("move:made", { detail: move, cancelable: true });
  if (takesMoves() && byId("game").dispatchEvent(made)) queue.send(move);
}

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

export const percentOpen = (safeCells) =>
  Math.floor((100 * allCells().filter(isOpen).length) / safeCells);
