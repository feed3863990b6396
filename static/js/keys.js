// The game's keys, and the ones that read the board out.

import { allCells, byId, frame, indexOf, neighbours } from "./grid.js";
import { clicked, isCovered, isOpen, mark } from "./moves.js";
import { send, shown } from "./queue.js";

const DIRECTIONS = [
  "up left",
  "up",
  "up right",
  "left",
  "",
  "right",
  "down left",
  "down",
  "down right",
];

const play = (step) => "open" in shown() && send(step);

function announce(text) {
  byId("announcer").textContent = text;
}

function readNeighbours(index) {
  const state = (cell) => cell.ariaLabel.split(", ").slice(2).join(", ");
  const spoken = neighbours(index).map((cell, at) => cell && `${DIRECTIONS[at]}: ${state(cell)}`);
  announce(spoken.filter(Boolean).join("; "));
}

function jumpToUnfinished(index) {
  const cells = allCells();
  const next = [...cells.slice(index + 1), ...cells.slice(0, index + 1)].find(
    (cell) => isOpen(cell) && cell.textContent && neighbours(indexOf(cell)).some(isCovered),
  );
  if (next) next.focus();
  else announce("No number has a covered neighbour");
}

function newGame(index) {
  const form = document.querySelector(".counters form");
  // The anchor puts the focus on the same cell of the new board.
  form.action = new URL(index === null ? "#" : `#c${index}`, form.action);
  form.submit();
}

const activate = (index) => play(clicked(index));
const ON_A_CELL = {
  enter: activate,
  " ": activate,
  f: (index) => play(mark(index)),
  a: readNeighbours,
  j: jumpToUnfinished,
};
const ANYWHERE = {
  n: newGame,
  h: () => byId("hint")?.click(),
  o: () => byId("odds")?.click(),
  u: () => byId("undo")?.click(),
  p: () => byId("pause")?.click(),
  t: () =>
    announce(`${byId("clock").textContent} seconds, ${byId("mines-left").textContent} mines left`),
};

addEventListener("keydown", (event) => {
  const typing = event.target.closest?.("input, select, textarea, header, nav");
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const [index, key] = [indexOf(event.target), event.key.toLowerCase()];
  const action = (index !== null && ON_A_CELL[key]) || ANYWHERE[key];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action(index);
});

// Firefox clicks a button when Space comes up, even if its keydown was handled.
frame.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
