// A round's board follows its room, and in a co-op game shows whose moves were whose.

import { board, cellAt } from "../board/grid.js";
import { showResults } from "../board/sheet.js";
import { byId } from "../site/page.js";
import { followRoom, noteRoom, room } from "../site/room.js";
import { queue } from "./queue.js";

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

let phase = null;
function follow() {
  noteRoom();
  showPartners();
  if (room().phase === "over" && phase !== "over") showResults("all");
  phase = room().phase;
}

byId("game").addEventListener("htmx:after:swap", follow);
followRoom(() => queue.catchUp());
follow();
