// The board's cells, and one tab stop that moves among them, after ARIA's grid pattern.

const PAGE_ROWS = 5;

export const byId = (id) => document.getElementById(id);
export const frame = byId("board");
export const grid = () => byId("grid");
export const cellAt = (index) => byId(`c${index}`);
export const allCells = () => [...frame.querySelectorAll("[role=gridcell]")];
const width = () => Number(grid().dataset.width);
const height = () => grid().children.length;

export function indexOf(target) {
  const cell = target.closest?.("[role=gridcell]");
  return cell ? Number(cell.id.slice(1)) : null;
}

// Nine entries in reading order, with null for the cell itself and for what is off the board.
export function neighbours(index) {
  const columns = width();
  return [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((right) => {
      const column = (index % columns) + right;
      const inside = (down || right) && column >= 0 && column < columns;
      return inside ? cellAt(index + down * columns + right) : null;
    }),
  );
}

export function describe(cell, state) {
  cell.ariaLabel = `${cell.ariaLabel.split(", ", 2).join(", ")}, ${state}`;
}

const start = frame.querySelector("[data-start]");
let stop = start ? indexOf(start) : 0;

// A swapped cell arrives outside the tab order.
export function restoreTabStop() {
  cellAt(stop)?.setAttribute("tabindex", "0");
}

export function focusTabStop() {
  cellAt(stop)?.focus({ preventScroll: true });
}

function destination(event, index) {
  const [columns, rows] = [width(), height()];
  const [row, column] = [Math.floor(index / columns), index % columns];
  const place = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    PageUp: [row - PAGE_ROWS, column],
    PageDown: [row + PAGE_ROWS, column],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? rows : row, columns],
  }[event.key];
  const within = (value, count) => Math.min(Math.max(value, 0), count - 1);
  return place && cellAt(within(place[0], rows) * columns + within(place[1], columns));
}

frame.addEventListener("keydown", (event) => {
  const index = indexOf(event.target);
  const next = index !== null && !event.altKey && !event.metaKey && destination(event, index);
  if (!next) return;
  event.preventDefault();
  next.focus();
});

frame.addEventListener("focusin", (event) => {
  const index = indexOf(event.target);
  if (index === null) return;
  cellAt(stop)?.setAttribute("tabindex", "-1");
  stop = index;
  restoreTabStop();
});

frame.addEventListener("contextmenu", (event) => event.preventDefault());

for (const cell of allCells()) cell.tabIndex = -1;
if (grid()) frame.style.setProperty("--columns", width());
if (start) {
  const [cell, box] = [start.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(cell.x - box.x - box.width / 2, cell.y - box.y - box.height / 2);
}
stop = indexOf(document.activeElement) ?? stop;
restoreTabStop();
