// The game's keys, and the ones that read the board out.

import { contentOf } from "../board/faces.js";
import { allCells, indexOf, neighbours } from "../board/grid.js";
import { indexUnder } from "../board/place.js";
import { announce, byId, say, shortcutOf, words } from "../site/page.js";
import "./focus.js";
import { clicked, isCovered, isOpen, mark, play } from "./moves.js";

function readNeighbours(index) {
  const spoken = neighbours(index, { seen: true }).map(
    (cell, at) =>
      cell && say("neighbour", { direction: words.directions[at], content: contentOf(cell) }),
  );
  announce(spoken.filter(Boolean).join(words.separator));
}

function jumpToUnfinished(index) {
  const cells = allCells();
  const next = [...cells.slice(index + 1), ...cells.slice(0, index + 1)].find(
    (cell) => isOpen(cell) && cell.textContent && neighbours(indexOf(cell)).some(isCovered),
  );
  mouse = null;
  if (next) next.focus();
  else announce(say("noNumber"));
}

function readCounters() {
  const [seconds, mines] = ["clock", "mines-left"].map((id) => byId(id).textContent);
  announce(say("counters", { seconds, mines }));
}

const activate = (index) => play(clicked(index));
const press = (id) => () => byId(id)?.click();
const newGame = () =>
  byId("new-game") ? byId("new-game").requestSubmit() : byId("go-on")?.click();
const ON_A_CELL = {
  enter: activate,
  " ": activate,
  f: (index) => play(mark(index)),
  s: (index) => byId("game").dispatchEvent(new CustomEvent("cell:noted", { detail: index })),
  a: readNeighbours,
  j: jumpToUnfinished,
};
const ANYWHERE = {
  n: newGame,
  f2: newGame,
  h: press("hint"),
  o: press("odds"),
  u: press("undo"),
  p: press("pause"),
  z: press("zoom"),
  w: press("clear-notes"),
  t: readCounters,
};

// The mouse's position, if it has moved since the focus did. Keys then act on the cell under it.
let mouse = null;
let lastPlace = "";
addEventListener("pointermove", ({ pointerType, x, y }) => {
  // A scroll fires this event too, with the position unchanged.
  if (pointerType === "mouse" && `${x} ${y}` !== lastPlace) mouse = { x, y };
  lastPlace = `${x} ${y}`;
});
addEventListener("focusin", (event) => event.relatedTarget && (mouse = null));

let tookSpace = false;
addEventListener("keydown", (event) => {
  if (/^(Tab|Arrow|Page|Home|End)/.test(event.key)) mouse = null;
  const key = shortcutOf(event);
  const index = (mouse && indexUnder(mouse)) ?? indexOf(event.target);
  const action = (index !== null && ON_A_CELL[key]) || ANYWHERE[key];
  tookSpace = action && event.key === " ";
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action(index);
});

// Firefox clicks a button when Space comes up, even if its keydown was handled.
addEventListener("keyup", (event) => tookSpace && event.preventDefault());
