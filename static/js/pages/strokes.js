// Clicks and drags on the board, as strokes through its cells.

import { board, columns, indexOf } from "../board/grid.js";
import { indexUnder } from "../board/place.js";

// A quick drag skips cells between two events.
function line(from, to) {
  const [top, left] = [Math.floor(from / columns), from % columns];
  const [down, right] = [Math.floor(to / columns) - top, (to % columns) - left];
  const steps = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    return Math.round(top + down * share) * columns + Math.round(left + right * share);
  });
}

// `begin(cell)` starts a stroke, `extend(cells)` goes on with it, and `end()` follows both.
export function onStrokes({ begin, extend, end }) {
  let last = null;
  let hasDragged = false;
  let isDrawn = false;

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    last = indexUnder(event);
    hasDragged = false;
  });
  addEventListener("pointermove", (event) => {
    if (last === null || !event.isPrimary) return;
    const index = indexUnder({ x: event.x, y: event.y });
    const scrolls = event.pointerType === "touch" && !("fits" in board.dataset);
    if (index === null || index === last || scrolls) return;
    if (!hasDragged) begin(last);
    hasDragged = true;
    extend(line(last, index));
    last = index;
  });
  // This does not wait for a click, because a tap soon after a quick drag fires none.
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => {
      if (last === null || !event.isPrimary) return;
      isDrawn = hasDragged || type === "pointerup";
      if (isDrawn && !hasDragged) begin(last);
      if (isDrawn) end();
      last = null;
    });
  }
  // A key or a screen reader clicks with no pointer.
  board.addEventListener("keydown", () => (isDrawn = false));
  board.addEventListener("click", (event) => {
    const index = indexOf(event.target);
    if (index !== null && !isDrawn) {
      begin(index);
      end();
    }
    isDrawn = false;
  });

  new ResizeObserver(() => {
    const fits = board.scrollWidth <= board.clientWidth && board.scrollHeight <= board.clientHeight;
    board.toggleAttribute("data-fits", fits);
  }).observe(board);
}
