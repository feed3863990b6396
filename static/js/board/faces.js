// Draws, labels and marks cells in the browser, just as components/board.html does on the server.

import { say, setAttribute, words } from "../site/page.js";
import { board, cellAt, columns, indexOf } from "./grid.js";

export function contentOf({ dataset }) {
  let content = words.contents[dataset.state];
  if ("start" in dataset) content = say("start", { content });
  return dataset.odds ? say("chance", { content, chance: dataset.odds }) : content;
}

export function label(cell, index = indexOf(cell)) {
  const place = { row: Math.floor(index / columns) + 1, column: (index % columns) + 1 };
  cell.ariaLabel = say("label", { ...place, content: contentOf(cell) });
}

export function draw(cell, state, isStart = false) {
  if (cell.dataset.state === state && cell.hasAttribute("data-start") === isStart) return;
  const isOpen = /\d/.test(state);
  cell.dataset.state = state;
  cell.toggleAttribute("data-start", isStart);
  cell.textContent = state === "question" ? "?" : isOpen && state !== "0" ? state : "";
  cell.value = `${isOpen ? "c" : "r"}${indexOf(cell)}`;
  label(cell);
}

const MARK = ["data-hint", "data-label", "data-style", "data-ghost"];

// A mark is [role, label, style, ghost]. A cell that has only a ghost gets no label or style.
const valueOf = (mark, at) => (mark && (mark[0] || at === 3) ? mark[at] : null) ?? null;

let marked = [...board.querySelectorAll("[data-hint], [data-ghost]")];

// Puts a hint's marks on the board, since cells arrive from the server without them. `text` is JSON
// that maps each cell's index to its mark.
export function showMarks(text = "{}") {
  const marks = Object.entries(JSON.parse(text)).map(([index, mark]) => [cellAt(index), mark]);
  const wanted = new Map(marks.filter(([cell]) => cell));
  for (const cell of new Set([...marked, ...wanted.keys()])) {
    MARK.forEach((name, at) => setAttribute(cell, name, valueOf(wanted.get(cell), at)));
  }
  marked = [...wanted.keys()];
}
