// The board editor. It keeps the cells outside the present size, so that they come back if the
// board is made larger again.

import { draw } from "../board/faces.js";
import { allCells, arena, columns, neighbours } from "../board/grid.js";
import { byId, say, setAttribute } from "../site/page.js";
import { keep, kept } from "./kept.js";
import { onStrokes } from "./strokes.js";
import { judge } from "./verdict.js";

const [form, sizing, undo] = ["drawing", "sizing", "undo"].map(byId);
const cells = allCells();
const around = cells.map((cell, index) => neighbours(index));
// A blanked drawing comes along to the new size, so that Undo can bring it back.
const past = kept.blanked ? [kept.blanked] : [];
let drawing = kept.drawing ?? given();
let brush;

function given() {
  const board = JSON.parse(arena.dataset.given ?? '{"rows": []}');
  const symbol = (row) => (old, column) => (row * columns + column === board.start ? "S" : old);
  return board.rows.map((line, row) => [...line].map(symbol(row)).join(""));
}

const place = (index) => [Math.floor(index / columns), index % columns];
const at = (row, column) => drawing[row]?.[column] ?? "=";

function put(index, symbol) {
  if (symbol === "S") drawing = drawing.map((line) => line.replace("S", "="));
  const [row, column] = place(index);
  while (drawing.length <= row) drawing.push("");
  const line = drawing[row].padEnd(column, "=");
  drawing[row] = line.slice(0, column) + symbol + line.slice(column + 1);
}

function show() {
  const symbols = cells.map((cell, index) => at(...place(index)));
  const mines = new Set(cells.filter((cell, index) => symbols[index] === "*"));
  const count = (index) => String(around[index].filter((cell) => mines.has(cell)).length);
  symbols.forEach((symbol, index) => {
    draw(cells[index], { "*": "mine", S: "covered" }[symbol] ?? count(index), symbol === "S");
  });
  form.cells.value = symbols.join("");
  judge();
}

function report() {
  const drawn = form.cells.value;
  const mines = drawn.split("*").length - 1;
  byId("drawn").textContent = say(drawn.includes("S") ? "drawnWithStart" : "drawn", { mines });
  setAttribute(undo, "aria-disabled", past.length ? null : "true");
  keep({ drawing, blanked: drawing.length ? null : past.at(-1) });
}

function replace(other) {
  drawing = other;
  show();
  report();
}

function extend(indices) {
  for (const index of indices) put(index, brush);
  show();
}

onStrokes({
  begin(index) {
    const symbol = document.querySelector("[name=tool]:checked").value === "start" ? "S" : "*";
    brush = at(...place(index)) === symbol ? "=" : symbol;
    past.push([...drawing]);
    extend([index]);
  },
  extend,
  end: report,
});

undo.addEventListener("click", () => past.length && replace(past.pop()));

const unapplied = () =>
  [sizing.width, sizing.height].find((field) => field.value.trim() !== form[field.name].value);

sizing.addEventListener("submit", (event) => {
  if (!unapplied()) event.preventDefault();
  if (event.submitter?.id !== "blank") return;
  past.push(drawing);
  replace([]);
});

form.addEventListener("submit", (event) => {
  const field = unapplied();
  if (!field) return;
  event.preventDefault();
  field.setCustomValidity(sizing.dataset.unapplied);
  field.reportValidity();
});
// The reminder must not stand in the way of the button that it names.
for (const type of ["input", "focusout", "keydown"]) {
  sizing.addEventListener(type, ({ target }) => target.setCustomValidity(""));
}

// After Back the browser would show the size that was asked for next, not this board's.
addEventListener("pageshow", () => sizing.reset());

replace(drawing);
