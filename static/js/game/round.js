// Shows the standings at a round's end, and in a co-op game whose moves were whose.

import { board, cellAt } from "../board/grid.js";
import { showResults } from "../board/sheet.js";
import { byId } from "../site/page.js";

function showPartners() {
  for (const cell of board.querySelectorAll("[data-colour]")) delete cell.dataset.colour;
  for (const row of byId("standings").querySelectorAll("[data-colour]")) {
    const { colour, hits, last } = row.dataset;
    const [initial] = row.querySelector("bdi").textContent;
    for (const index of `${last} ${hits}`.split(" ").filter(Boolean)) {
      Object.assign(cellAt(index).dataset, { colour, initial });
    }
  }
}

const room = byId("room-state").dataset;
let phase = null;
function follow() {
  showPartners();
  if (room.phase === "over" && phase !== "over") showResults("all");
  phase = room.phase;
}

byId("game").addEventListener("htmx:after:swap", follow);
follow();
