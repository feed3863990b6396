// Turns a player's action on a cell into a move, according to what the page shows there.

import { allCells, cellAt, neighbours } from "../board/grid.js";
import { byId } from "../site/page.js";
import { isReveal } from "./batch.js";
import { queue, shown } from "./queue.js";

export const isOn = (setting) => byId(`setting-${setting}`).checked;
export const isCovered = (cell) => ["covered", "question"].includes(cell?.dataset.state);
export const isOpen = (cell) => cell.value.startsWith("c");
export const status = () => byId("status").dataset.status;

// Returns "pause" if the player paused the game, "away" if a hidden page did, and otherwise null. A
// pause cannot be refused, so one that is still waiting counts already.
export function kindOfPause() {
  const last = queue.waiting.findLast(({ input }) => ["pause", "away", "resume"].includes(input));
  if (last) return last.input === "resume" ? null : last.input;
  if (status() !== "paused") return null;
  return "away" in shown() ? "away" : "pause";
}

export const isPaused = () => kindOfPause() !== null;
export const allows = (command) => !queue.isGone && shown().allows.split(" ").includes(command);
// A reveal that is still waiting may start the clock, so the game can be paused after it.
export const canPause = () =>
  allows("pause") || allows("resume") || ("open" in shown() && queue.waiting.some(isReveal));
export const takesMoves = () => "open" in shown() && !isPaused() && !queue.isGone;

// Notes cancels this event while it is on, and makes a note in place of the move.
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

// Returns the cells that look pressed while a move waits for its answer.
export function cellsOf(move) {
  const index = Number(move.slice(1));
  const cell = cellAt(index);
  if (!cell) return [];
  return move[0] === "c" && isOpen(cell) ? [cell, ...neighbours(index).filter(isCovered)] : [cell];
}

export const percentOpen = (safeCells) =>
  Math.floor((100 * allCells().filter(isOpen).length) / safeCells);
