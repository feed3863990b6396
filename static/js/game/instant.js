// Paints waiting inputs before their answer comes, and repaints any cell on which the answer
// differs.
//
// A painted cell keeps the server's state in `data-was`. A cell that the server sends has none.

import { draw } from "../board/faces.js";
import { cellAt, grid, indexOf, neighbours } from "../board/grid.js";
import { announce, byId, say, sayCount, words, setText } from "../site/page.js";
import { overlay } from "./overlay.js";
import { queue, shown } from "./queue.js";

const MARK_WORDS = { flagged: "flagPlaced", question: "questionPlaced", covered: "markRemoved" };

export const stateOf = (index) => cellAt(index).dataset.was ?? cellAt(index).dataset.state;
const around = (index) => neighbours(index).filter(Boolean).map(indexOf);

let answer = null;
let numbers = null; // null while every input must wait
const byFlood = new Set();
let painted = new Map();

// `data-ahead` has runs of cells, such as "31:01c" for a 0 in cell 31, a 1 in 32 and a 2 in 33.
// The letters from "a" stand for the numbers of cells that open only by a flood.
function takeNumbers() {
  answer = shown();
  numbers = "ahead" in answer ? new Map() : null;
  byFlood.clear();
  for (const [, first, signs] of answer.ahead?.matchAll(/(\d+):(\w+)/g) ?? []) {
    [...signs].forEach((sign, at) => {
      numbers.set(Number(first) + at, String(parseInt(sign, 20) % 10));
      if (sign >= "a") byFlood.add(Number(first) + at);
    });
  }
  // An offline game keeps its board, for the next page that has no signal.
  if (!queue.isOffline) delete answer.ahead;
}

const redraw = (cell, state) => draw(cell, state, "start" in cell.dataset && !/\d/.test(state));

function paintCells(states) {
  for (const index of painted.keys()) {
    const cell = cellAt(index);
    if (states.has(index) || !cell?.dataset.was) continue;
    redraw(cell, cell.dataset.was);
    delete cell.dataset.was;
  }
  for (const [index, state] of states) {
    cellAt(index).dataset.was ??= cellAt(index).dataset.state;
    redraw(cellAt(index), state);
  }
  painted = states;
}

function countMines() {
  let left = Number(answer.minesLeft);
  for (const [index, state] of painted) {
    left += (stateOf(index) === "flagged") - ["flagged", "wrong-flag"].includes(state);
  }
  setText(byId("mines-left"), String(left));
  return left;
}

function sentence(change, minesLeft) {
  const [state] = change.values();
  if (state in MARK_WORDS) return sayCount(MARK_WORDS[state], minesLeft);
  if (change.size > 1) return sayCount("cellsOpened", change.size);
  return say("cellOpened", { content: words.contents[state] });
}

// Returns whether any cell is painted, or was until now.
export function paintWaiting() {
  if (answer !== shown()) takeNumbers();
  const hadPainted = painted.size > 0;
  const inputs = numbers && grid() ? queue.waiting.map(({ input }) => input) : [];
  const start = answer.startAt && Number(answer.startAt);
  const { states, changes, ending } = overlay({ stateOf, around, numbers, byFlood, start }, inputs);
  paintCells(states);
  const minesLeft = countMines();
  queue.waiting.forEach((click, at) => {
    click.isPainted = Boolean(changes[at]);
    if (!changes[at]?.size || click.announced) return;
    if (at !== ending?.at) announce(sentence(changes[at], minesLeft));
    click.announced = [...changes[at].keys()];
  });
  const detail = { states, ending };
  if (queue.isOffline) byId("game").dispatchEvent(new CustomEvent("offline:painted", { detail }));
  return hadPainted || painted.size > 0;
}

export function forgetPainted() {
  for (const index of painted.keys()) cellAt(index)?.removeAttribute("data-was");
}
