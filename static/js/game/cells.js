// Two effects that follow from the cells' states: the ripple of a flood, and dimmed numbers.

import { allCells, arena, columns, grid } from "../board/grid.js";
import { setAttribute } from "../site/page.js";
import { watch } from "../site/settings.js";
import { isOn } from "./moves.js";
import { isFlag } from "./overlay.js";
import { queue, shown } from "./queue.js";

const MOST_RINGS = 4;

const isNumber = (state) => state >= "0" && state <= "8";
const placeOf = (index) => [Math.floor(index / columns), index % columns];
const motion = matchMedia("(prefers-reduced-motion: no-preference) and (forced-colors: none)");
let before = [];

// The style sheet lights each ring of a flood a moment after the last.
function ripple(cells, states) {
  const last = queue.waiting.findLast(({ isPainted }) => isPainted)?.input.slice(1);
  const [row, column] = placeOf(Number(last ?? shown().last));
  states.forEach((state, index) => {
    if (!isNumber(state) || before[index] !== "covered") return;
    const [down, across] = placeOf(index);
    const ring = Math.min(Math.round(Math.hypot(down - row, across - column)), MOST_RINGS);
    if (ring) cells[index].dataset.ring = ring;
  });
  before = states;
}

// A cell that keeps its animation is several times as slow to restyle.
arena.addEventListener("animationend", ({ target }) => target.removeAttribute("data-ring"));

// A number counts as finished by the player's own flags, right or wrong, so dimming it gives
// nothing away.
function isFinished(states, index) {
  if (!isNumber(states[index]) || states[index] === "0") return false;
  const column = index % columns;
  const steps = [-1, 0, 1].filter((step) => column + step >= 0 && column + step < columns);
  const around = steps.flatMap((step) =>
    [-columns, 0, columns].map((by) => states[index + step + by]),
  );
  const closed = around.filter((state) => state && !isNumber(state));
  return closed.length === Number(states[index]) && closed.every(isFlag);
}

function dim(cells, states) {
  const isWanted = isOn("dim");
  cells.forEach((cell, index) => {
    setAttribute(cell, "data-done", isWanted && isFinished(states, index) ? "" : null);
  });
}

const statesOf = (cells) => cells.map((cell) => cell.dataset.state);

export function followCells() {
  const ripples = !("vast" in arena.dataset) && motion.matches;
  if (!grid() || !(ripples || isOn("dim"))) return;
  const cells = allCells();
  const states = statesOf(cells);
  if (ripples) ripple(cells, states);
  if (isOn("dim")) dim(cells, states);
}

watch("dim", () => dim(allCells(), statesOf(allCells())));
