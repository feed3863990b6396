// The mouse, as in desktop programs: the right button flags as it goes down, and every other move
// is made on release, on the cell that is then under the pointer.

import { board, cellAt } from "../board/grid.js";
import { indexUnder } from "../board/place.js";
import { showPress } from "./feedback.js";
import { chord, clicked, isOn, isOpen, play, takesMoves } from "./moves.js";

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

// The buttons that are down, in a press that began on the board.
let held = 0;
// A function that returns the move that a release would make on a given cell. It is null once this
// press has made its move.
let aim = null;
let lastMove = null;
let beganOnBoard = false;

const moveAt = (index) => (index !== null && aim?.(index)) || null;

export function cancelMouse() {
  aim = null;
  showPress("mouse", null);
}

function act(index) {
  const move = moveAt(index);
  aim = null;
  // With "Open on the press", the left button has already made the chord that the right one joins.
  if (move && move !== lastMove) play(move);
  lastMove = move;
}

function pressRight(index) {
  const move = clicked(index, { secondary: true });
  // Flag mode has this button open cells, which waits for the release.
  if (move === cellAt(index).value) return (aim = (at) => clicked(at, { secondary: true }));
  aim = (at) => at === index && move;
  // A right press on a number may be the first half of a chord, so it does not act yet.
  if (!isOpen(cellAt(index))) act(index);
}

function press(button, index, { ctrlKey, shiftKey }) {
  if (button === held || button === LEFT) lastMove = null;
  if (button === RIGHT && held === RIGHT && index !== null) return pressRight(index);
  aim = held === LEFT ? (at) => clicked(at, { secondary: ctrlKey || shiftKey }) : chord;
  if (button === LEFT && isOn("press")) act(index);
}

// A second button fires no pointerdown or pointerup of its own, only a change of `buttons`.
function track(event) {
  const index = indexUnder(event);
  const buttons = event.buttons & (LEFT | RIGHT | MIDDLE);
  const [pressed, released] = [buttons & ~held, held & ~buttons];
  held = buttons;
  if (released) act(index);
  else if (pressed) press(pressed, index, event);
  const move = moveAt(index);
  showPress("mouse", move && { move });
}

function forget() {
  held = 0;
  cancelMouse();
}

addEventListener("pointerdown", (event) => {
  if (held) forget();
  beganOnBoard = event.pointerType === "mouse" && indexUnder(event) !== null;
  if (beganOnBoard && takesMoves()) track(event);
});
addEventListener("pointermove", (event) => {
  if (!held || event.pointerType !== "mouse") return;
  // A release that the page never saw must not open whatever the pointer has reached since.
  if (event.buttons) track(event);
  else forget();
});
addEventListener("pointerup", (event) => held && event.pointerType === "mouse" && track(event));
for (const name of ["pointercancel", "blur"]) addEventListener(name, forget);

// Windows opens its menu where the right button comes up, which may be off the board.
addEventListener("contextmenu", (event) => {
  if (beganOnBoard && event.button === 2) event.preventDefault();
});
// The middle button would start to scroll.
board.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
