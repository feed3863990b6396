// Notes let a player suppose: ghost flags and ticks on covered cells. They stay in the page.

import { allCells, cellAt, indexOf, neighbours } from "../board/grid.js";
import { announce, byId, setAttribute } from "../site/page.js";
import { isCovered, isOpen } from "./moves.js";

const NEXT = { none: "mine", mine: "safe", safe: "none" };

const game = byId("game");
const [toggle, wipe] = [byId("notes"), byId("clear-notes")];
const said = toggle.dataset;
const notes = new Map();

// Returns "over" or "under" if the notes beside a number leave it too many mines, or too few.
function conflictOf(cell) {
  const around = neighbours(indexOf(cell)).filter(Boolean);
  if (!isOpen(cell) || !around.some((each) => notes.has(indexOf(each)))) return null;
  const count = (test) => around.filter((each) => test(each, notes.get(indexOf(each)))).length;
  const mines = count((each, note) => note === "mine" || each.dataset.state === "flagged");
  const places = count((each, note) => !note && isCovered(each));
  const number = Number(cell.dataset.state);
  if (mines > number) return "over";
  return mines + places < number ? "under" : null;
}

function erase(index) {
  notes.delete(index);
  for (const name of ["data-ghost", "aria-description"]) cellAt(index).removeAttribute(name);
}

function showNotes() {
  for (const [index, note] of notes) {
    const cell = cellAt(index);
    if (!isCovered(cell)) erase(index);
    // If a proof already shows a ghost on this cell, the proof's ghost stays.
    else Object.assign(cell, { ariaDescription: said[note] }).dataset.ghost ??= note;
  }
  for (const cell of allCells()) setAttribute(cell, "data-conflict", conflictOf(cell));
  setAttribute(wipe, "aria-disabled", notes.size ? null : true);
}

function suppose(index, note = NEXT[notes.get(index) ?? "none"]) {
  if (!isCovered(cellAt(index))) return;
  erase(index);
  if (note !== "none") notes.set(index, note);
  showNotes();
  const conflict = neighbours(index).find((cell) => cell?.dataset.conflict)?.dataset.conflict;
  announce(conflict ? `${said[note]}. ${said[conflict]}` : said[note]);
}

game.addEventListener("cell:noted", ({ detail: index }) => suppose(index));
game.addEventListener("move:made", (event) => {
  if (toggle.ariaPressed !== "true") return;
  event.preventDefault();
  suppose(Number(event.detail.slice(1)));
});
toggle.addEventListener("click", () => (toggle.ariaPressed = toggle.ariaPressed !== "true"));
wipe.addEventListener("click", () => {
  [...notes.keys()].forEach(erase);
  showNotes();
});
for (const name of ["game:painted", "proof:turned", "sheet:closed"]) {
  game.addEventListener(name, () => notes.size && showNotes());
}
