// Zoom and pinch, the place on a board that is larger than its frame, and the shadows that say so.

import { byId, setAttribute } from "../site/page.js";
import { arena, board } from "./grid.js";

const PINCH_RATIO = 1.2;

const button = byId("zoom");
const overflows = () =>
  board.scrollWidth > board.clientWidth + 1 || board.scrollHeight > board.clientHeight + 1;
const isZoomed = () =>
  arena.dataset.zoom
    ? arena.dataset.zoom === "in"
    : document.documentElement.dataset.cells === "auto" && overflows();

let findPlay = () => null;

export function boxAround(cells) {
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
  const [right, bottom] = ["right", "bottom"].map((side) =>
    Math.max(...boxes.map((box) => box[side])),
  );
  return { left, top, right, bottom };
}

// Centres the cells in `view`, along each axis on which they are not already in it.
export function bringIntoView(cells, { view = board.getBoundingClientRect(), always } = {}) {
  if (!cells[0]) return;
  const box = boxAround(cells);
  const shift = (from, to) =>
    always || box[from] < view[from] || box[to] > view[to]
      ? (box[from] + box[to] - view[from] - view[to]) / 2
      : 0;
  board.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

function showEdges() {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = board;
  const hidden = {
    top: scrollTop,
    left: scrollLeft,
    bottom: scrollHeight - clientHeight - scrollTop,
    right: scrollWidth - clientWidth - scrollLeft,
  };
  const edges = Object.keys(hidden).filter((edge) => hidden[edge] > 1);
  setAttribute(byId("frame"), "data-more", edges.join(" ") || null);
  if (button) setAttribute(button, "aria-pressed", isZoomed());
}

function zoom(isIn, fallback) {
  if (isIn === isZoomed()) return;
  arena.dataset.zoom = isIn ? "in" : "out";
  bringIntoView([findPlay() ?? fallback], { always: true });
  showEdges();
  arena.dispatchEvent(new Event("board:zoomed"));
}

// `find` gives the cell of the last move or the start. A reload keeps the place instead.
export function startAround(find) {
  findPlay = find;
  const kept = JSON.parse(sessionStorage.getItem("place"));
  if (kept?.page !== location.pathname) return bringIntoView([find()], { always: true });
  setAttribute(arena, "data-zoom", kept.zoom ?? null);
  board.scrollTo(kept.left, kept.top);
}

addEventListener("pagehide", () => {
  const place = { zoom: arena.dataset.zoom, left: board.scrollLeft, top: board.scrollTop };
  sessionStorage.setItem("place", JSON.stringify({ page: location.pathname, ...place }));
});

let spread = 0;
function pinch(event) {
  const [one, other] = event.touches;
  if (!other) return;
  if (event.cancelable) event.preventDefault();
  const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  if (event.type === "touchstart") spread = now;
  if (now > spread * PINCH_RATIO) zoom(true, event.target);
  if (now < spread / PINCH_RATIO) zoom(false, event.target);
}
for (const name of ["touchstart", "touchmove"])
  board.addEventListener(name, pinch, { passive: false });

button?.addEventListener("click", () => zoom(!isZoomed()));
board.addEventListener("scroll", showEdges, { passive: true });
const sizes = new ResizeObserver(showEdges);
for (const element of [board, byId("cells")]) sizes.observe(element);
