// Keeps the player's place on a board that is larger than its frame, through a resize, a turn of
// the phone and a reload. A "spot" is a point on the board, given as fractions of its width and
// height.

import { byId } from "../site/page.js";
import { board, columns, indexOf, isTurned, rows } from "./grid.js";

const asSeen = ([first, second]) => (isTurned() ? [second, first] : [first, second]);
const cellsBox = () => byId("cells").getBoundingClientRect();

function middle() {
  const { left, top } = board.getBoundingClientRect();
  return [left + board.clientWidth / 2, top + board.clientHeight / 2];
}

export function spotAt([x, y]) {
  const { left, top, width, height } = cellsBox();
  return asSeen([(x - left) / width, (y - top) / height]);
}

// Returns the index of the cell at a pointer's position, or null. The browser gives a press on a
// tile's rounded corner to the row behind it, so there the cell is worked out from the position.
export function indexUnder({ x, y, target = document.elementFromPoint(x, y) }) {
  if (indexOf(target) !== null || !target?.closest?.("#grid")) return indexOf(target);
  const [across, down] = spotAt([x, y]);
  const nth = (share, count) => Math.min(Math.max(Math.floor(share * count), 0), count - 1);
  return nth(down, rows) * columns + nth(across, columns);
}

const sizes = () =>
  String([board.clientWidth, board.clientHeight, board.scrollWidth, board.scrollHeight]);
const scrolled = () => String([board.scrollLeft, board.scrollTop]);

let noted = null;
function note(spot = spotAt(middle())) {
  noted = { spot, sizes: sizes(), scrolled: scrolled() };
}

// Scrolls a spot to a point of the window, or as near as the board's edges allow.
export function putSpot(spot, point) {
  const [x, y] = point ?? middle();
  const { left, top, width, height } = cellsBox();
  const [across, down] = asSeen(spot);
  board.scrollBy(Math.round(left + across * width - x), Math.round(top + down * height - y));
  note(point ? undefined : spot);
}

// Returns the spot in the middle of the frame. A scroll chooses a new spot. After a resize, the
// board is scrolled back to the old one.
export function keepPlace() {
  if (noted && noted.sizes !== sizes()) putSpot(noted.spot);
  else if (noted?.scrolled !== scrolled()) note();
  return noted.spot;
}

board.addEventListener("scroll", keepPlace, { passive: true });
addEventListener("resize", keepPlace);
new ResizeObserver(keepPlace).observe(byId("cells"));
