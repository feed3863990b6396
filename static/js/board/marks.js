// Puts a hint's marks on the cells. A swapped cell arrives without its own.

import { setAttribute } from "../site/page.js";
import { board, cellAt } from "./grid.js";

const ATTRIBUTES = ["data-hint", "data-label", "data-style"];

let marked = [...board.querySelectorAll("[data-hint]")];

// `text` is JSON: a role, a label and a style for each cell.
export function showMarks(text = "{}") {
  const marks = Object.entries(JSON.parse(text)).map(([index, mark]) => [cellAt(index), mark]);
  const wanted = new Map(marks.filter(([cell]) => cell));
  for (const cell of new Set([...marked, ...wanted.keys()])) {
    ATTRIBUTES.forEach((name, at) => setAttribute(cell, name, wanted.get(cell)?.[at] ?? null));
  }
  marked = [...wanted.keys()];
}
