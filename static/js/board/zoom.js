// Zooms the board by button or pinch, brings cells into view, and shades each edge that has more of
// the board beyond it.

import { byId, setAttribute } from "../site/page.js";
import { arena, board, columns, rows } from "./grid.js";
import { keepPlace, putSpot, spotAt } from "./place.js";

const PINCH_RATIO = 1.2;

const button = byId("zoom");
const overflows = () =>
  board.scrollWidth > board.clientWidth + 1 || board.scrollHeight > board.clientHeight + 1;
const yieldsToProof = () => "yields" in byId("frame").dataset;
const isZoomed = () =>
  arena.dataset.zoom
    ? arena.dataset.zoom === "in"
    : document.documentElement.dataset.cells === "auto" && overflows() && !yieldsToProof();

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
  keepPlace();
  const box = boxAround(cells);
  const shift = (from, to) =>
    always || box[from] < view[from] || box[to] > view[to]
      ? (box[from] + box[to] - view[from] - view[to]) / 2
      : 0;
  board.scrollBy(shift("left", "right"), shift("top", "bottom"));
  // The scroll's own event comes a frame later. A resize before it would restore the old place.
  keepPlace();
}

// Makes cells smaller until all of these fit in the frame. With none, they get their size back.
export function fitIntoView(cells) {
  arena.style.removeProperty("--chosen");
  if (!cells.length) return;
  const [box, size] = [boxAround(cells), cells[0].offsetWidth];
  const across = board.clientWidth / (box.right - box.left);
  const share = Math.min(across, board.clientHeight / (box.bottom - box.top));
  if (share < 1) arena.style.setProperty("--chosen", `${Math.floor(size * share)}px`);
  keepPlace();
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

function zoom(isIn) {
  keepPlace();
  fitIntoView([]);
  arena.dataset.zoom = isIn ? "in" : "out";
  bringIntoView([findPlay()], { always: true });
  showEdges();
  arena.dispatchEvent(new Event("board:zoomed"));
}

const thisBoard = () => `${location.pathname}${location.search} ${columns} ${rows}`;

// Centres the board on the cell that `find` returns, which is that of the last move or the start.
// After a reload, the earlier place and zoom are restored instead.
export function startAround(find) {
  findPlay = find;
  const kept = JSON.parse(sessionStorage.getItem("place"));
  if (kept?.board !== thisBoard()) return bringIntoView([find()], { always: true });
  setAttribute(arena, "data-zoom", kept.zoom ?? null);
  putSpot(kept.spot);
}

addEventListener("pagehide", () => {
  const place = { board: thisBoard(), zoom: arena.dataset.zoom, spot: keepPlace() };
  sessionStorage.setItem("place", JSON.stringify(place));
});

let start = null;
function pinch(event) {
  const [one, other] = event.touches;
  if (!other) return;
  if (event.cancelable) event.preventDefault();
  const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  const between = [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2];
  if (event.type === "touchstart" || !start) start = { spread, spot: spotAt(between) };
  const growth = isZoomed() ? start.spread / spread : spread / start.spread;
  if (growth < PINCH_RATIO) return;
  zoom(!isZoomed());
  putSpot(start.spot, between);
}
for (const name of ["touchstart", "touchmove"])
  board.addEventListener(name, pinch, { passive: false });

button?.addEventListener("click", () => zoom(!isZoomed()));
board.addEventListener("scroll", showEdges, { passive: true });
const sizes = new ResizeObserver(showEdges);
for (const element of [board, byId("cells")]) sizes.observe(element);
