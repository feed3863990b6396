// The board's cells, and one tab stop that moves among them, after ARIA's grid pattern.

import { byId, setAttribute } from "../site/page.js";

const PAGE_ROWS = 5;

export const board = byId("board");
export const arena = board.closest("[data-columns]");
export const [columns, rows] = [arena.dataset.columns, arena.dataset.rows].map(Number);
export const grid = () => byId("grid");
export const cellAt = (index) => byId(`c${index}`);
export const allCells = () => [...board.querySelectorAll("[role=gridcell]")];
// On an upright phone, the style sheet turns a wide board by drawing its rows as columns.
export const isTurned = () =>
  columns > rows && byId("cells").offsetWidth < byId("cells").offsetHeight;

// Builds the grid's elements. The caller then draws a state on each cell.
export function buildGrid() {
  const cell = (index) => `<button id="c${index}" role="gridcell" tabindex="-1"></button>`;
  const times = (count, each) => Array.from({ length: count }, (_, at) => each(at)).join("");
  const row = (at) =>
    `<div id="r${at}" role="row">${times(columns, (column) => cell(at * columns + column))}</div>`;
  byId("cells").innerHTML = `<div id="grid" role="grid">${times(rows, row)}</div>`;
  grid().ariaLabel = byId("cells").dataset.name;
}

export function indexOf(target) {
  const cell = target?.closest?.("[role=gridcell]");
  return cell ? Number(cell.id.slice(1)) : null;
}

// Returns a cell's eight neighbours in reading order, with null for those that are off the board.
// With `seen`, the order is that of the screen, which differs on a turned board.
export function neighbours(index, { seen = false } = {}) {
  const turned = seen && isTurned();
  return [0, 1, 2, 3, 5, 6, 7, 8].map((place) => {
    const steps = [Math.floor(place / 3) - 1, (place % 3) - 1];
    const [down, right] = turned ? steps.reverse() : steps;
    const column = (index % columns) + right;
    return column >= 0 && column < columns ? cellAt(index + down * columns + right) : null;
  });
}

let stop = indexOf(document.activeElement);

// Cells arrive from the server outside the tab order, so the tab stop is put back after a swap.
export function restoreTabStop() {
  if (!grid()) return;
  stop ??= indexOf(board.querySelector("[data-start]")) ?? 0;
  setAttribute(cellAt(stop), "tabindex", "0");
}

export function focusTabStop() {
  cellAt(stop)?.focus({ preventScroll: true });
}

function destination(event, index) {
  const asSeen = isTurned() ? ([first, second]) => [second, first] : (pair) => pair;
  const [row, column] = asSeen([Math.floor(index / columns), index % columns]);
  const place = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    PageUp: [row - PAGE_ROWS, column],
    PageDown: [row + PAGE_ROWS, column],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? Infinity : row, Infinity],
  }[event.key];
  if (!place) return null;
  const within = (value, count) => Math.min(Math.max(value, 0), count - 1);
  const [toRow, toColumn] = asSeen(place);
  return cellAt(within(toRow, rows) * columns + within(toColumn, columns));
}

board.addEventListener("keydown", (event) => {
  const index = indexOf(event.target);
  const next = index !== null && !event.altKey && !event.metaKey && destination(event, index);
  if (!next) return;
  event.preventDefault();
  next.focus();
});

board.addEventListener("focusin", (event) => {
  const index = indexOf(event.target);
  if (index === null) return;
  cellAt(stop)?.setAttribute("tabindex", "-1");
  stop = index;
  restoreTabStop();
});

board.addEventListener("contextmenu", (event) => event.preventDefault());

for (const cell of allCells()) cell.tabIndex = -1;
restoreTabStop();
