// New game, in place and without the server, and the level menu that says what it will be.

import { draw } from "../board/faces.js";
import { allCells, columns, grid, rows } from "../board/grid.js";
import { announce, byId } from "../site/page.js";
import { choose, watch } from "../site/settings.js";
import { cancelPress } from "./pointer.js";
import { beginQueue, queue, shown, swap } from "./queue.js";

const game = byId("game");
const form = byId("new-game");
const noGuess = byId("no-guess").querySelector("[role=switch]");
const isNoGuess = () => noGuess.ariaChecked === "true";

// A paused game has no grid.
function buildGrid() {
  const cell = (index) => `<button id="c${index}" role="gridcell" tabindex="-1"></button>`;
  const times = (count, each) => Array.from({ length: count }, (_, at) => each(at)).join("");
  const row = (at) =>
    `<div id="r${at}" role="row">${times(columns, (column) => cell(at * columns + column))}</div>`;
  byId("cells").innerHTML = `<div id="grid" role="grid">${times(rows, row)}</div>`;
  grid().ariaLabel = byId("cells").dataset.name;
}

async function newGame() {
  const address = `${form.action}?${new URLSearchParams(new FormData(form))}`;
  cancelPress();
  if (!grid()) buildGrid();
  for (const cell of allCells()) draw(cell, "covered");
  await swap(byId("next").dataset.answer);
  beginQueue(address);
  byId("no-guess-mark").hidden = !isNoGuess();
  document.title = byId("next").dataset.title;
  document.querySelectorAll("#site-menu a").forEach((link, at) => {
    link.ariaCurrent = at ? null : "page";
  });
  history.replaceState(null, "", address);
  announce(byId("status").textContent);
  game.dispatchEvent(new Event("queue:changed"));
}

form.addEventListener("submit", (event) => {
  if ("watching" in game.dataset) return;
  event.preventDefault();
  newGame();
});

watch("no_guess", (value) => {
  noGuess.ariaChecked = value === "on";
  for (const field of game.querySelectorAll("[data-no-guess]")) field.disabled = !isNoGuess();
  for (const link of byId("levels").querySelectorAll("nav a")) {
    const query = new URLSearchParams(link.search);
    query.delete("no_guess");
    link.search = isNoGuess() ? `${query}&no_guess=1` : query;
  }
});

byId("no-guess").addEventListener("submit", (event) => {
  event.preventDefault();
  choose("no_guess", isNoGuess() ? "off" : "on");
  const isUntouched = !shown().url && !queue.waiting.length;
  if (isUntouched && byId("kind").dataset.kind === "random") newGame();
});

byId("levels").addEventListener("beforetoggle", async ({ newState }) => {
  if (newState !== "open") return;
  const list = byId("unfinished");
  const address = `${list.dataset.source}?except=${shown().url.split("/").pop()}`;
  const answer = await fetch(address, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (answer?.ok) list.innerHTML = await answer.text();
});
