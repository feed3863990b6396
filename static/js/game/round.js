// Shows the standings at a round's end, and marks each partner's last move in a co-op game. It also
// skips a racer's polls while their moves bring the standings.

import { board, cellAt } from "../board/grid.js";
import { showResults } from "../board/sheet.js";
import { ask } from "../site/answers.js";
import { byId } from "../site/page.js";
import { status } from "./moves.js";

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

// A racer's moves bring the standings back, so a racer who is moving need not poll.
let [standingsAt, movedAt] = [0, -Infinity];
const isWithinPace = (time) => performance.now() - time < Number(room.pace);

byId("game").addEventListener("queue:posting", ({ detail: body }) => {
  if (!("racing" in room)) return;
  movedAt = performance.now();
  if (isWithinPace(standingsAt)) return;
  standingsAt = movedAt;
  body.set("room", room.stamp);
});

byId("room-state").addEventListener("htmx:config:request", (event) => {
  const isMoving = status() === "playing" && isWithinPace(movedAt);
  if (isMoving && event.detail.ctx.sourceEvent.type === "every") event.preventDefault();
});

// The last player's finish ends the round.
byId("game").addEventListener("queue:answered", () => {
  if (status() === "won") ask(byId("room-state"));
});

byId("game").addEventListener("htmx:after:swap", follow);
follow();
