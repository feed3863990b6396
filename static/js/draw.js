// The import page: drawing a board, and refusing a huge file before it is sent.

import { allCells, describe, frame, indexOf } from "./grid.js";

const FACES = { "=": ["covered", "safe"], "*": ["mine", "mine"], S: ["covered", "start"] };

const cells = allCells();
const field = document.getElementById("drawing").cells;
// Back returns to the drawing as it was left.
const kept = history.state?.drawing;
const symbols = [...(kept?.length === cells.length ? kept : "=".repeat(cells.length))];

function set(index, symbol) {
  const [state, spoken] = FACES[symbol];
  symbols[index] = symbol;
  cells[index].dataset.state = state;
  cells[index].toggleAttribute("data-start", symbol === "S");
  describe(cells[index], spoken);
}

function report() {
  field.value = symbols.join("");
  history.replaceState({ drawing: field.value }, "");
  const mines = symbols.filter((symbol) => symbol === "*").length;
  const start = symbols.includes("S") ? "a start" : "no start";
  document.getElementById("drawn").textContent = `${mines} mine${mines === 1 ? "" : "s"}, ${start}`;
}

frame.addEventListener("click", (event) => {
  const index = indexOf(event.target);
  if (index === null) return;
  const symbol = document.querySelector("[name=tool]:checked").value === "start" ? "S" : "*";
  const removes = symbols[index] === symbol;
  if (symbol === "S" && symbols.includes("S")) set(symbols.indexOf("S"), "=");
  set(index, removes ? "=" : symbol);
  report();
});

const file = document.getElementById("file");
file.addEventListener("change", () => {
  const tooLarge = file.files[0]?.size > Number(file.dataset.maxBytes);
  file.setCustomValidity(tooLarge ? "This file is over the limit of 8 MB." : "");
  file.reportValidity();
});

for (const [index, symbol] of symbols.entries()) set(index, symbol);
report();
