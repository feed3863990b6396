// The import page: drawing a board, and refusing a huge file before it is sent.

import { draw } from "../board/faces.js";
import { allCells, board, indexOf } from "../board/grid.js";
import { byId, say } from "../site/page.js";

const cells = allCells();
const field = byId("drawing").cells;
// Back returns to the drawing as it was left.
const kept = history.state?.drawing;
const symbols = [...(kept?.length === cells.length ? kept : "=".repeat(cells.length))];

function set(index, symbol) {
  symbols[index] = symbol;
  draw(cells[index], symbol === "*" ? "mine" : "covered", symbol === "S");
}

function report() {
  field.value = symbols.join("");
  history.replaceState({ drawing: field.value }, "");
  const mines = symbols.filter((symbol) => symbol === "*").length;
  byId("drawn").textContent = say(symbols.includes("S") ? "drawnWithStart" : "drawn", { mines });
}

board.addEventListener("click", (event) => {
  const index = indexOf(event.target);
  if (index === null) return;
  const symbol = document.querySelector("[name=tool]:checked").value === "start" ? "S" : "*";
  const removes = symbols[index] === symbol;
  if (symbol === "S" && symbols.includes("S")) set(symbols.indexOf("S"), "=");
  set(index, removes ? "=" : symbol);
  report();
});

const file = byId("file");
file.addEventListener("change", () => {
  const tooLarge = file.files[0]?.size > Number(file.dataset.maxBytes);
  file.setCustomValidity(tooLarge ? file.dataset.tooLarge : "");
  file.reportValidity();
});

for (const [index, symbol] of symbols.entries()) set(index, symbol);
report();
