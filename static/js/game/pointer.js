// Mouse and touch. A cell in a row that is swapped during a press never gets its click, so presses
// are paired with releases by the cell's index.

import { isGliding } from "../board/glide.js";
import { board, indexOf } from "../board/grid.js";
import { openMenu } from "../site/menus.js";
import { showPress } from "./feedback.js";
import { cellsOf, chord, clicked, isOn, play, takesMoves } from "./moves.js";

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const LONG_PRESS_MS = 350;
const TOUCH_SLOP_PX = 10;

let press = null;
let pressEndedAt = Number.NEGATIVE_INFINITY;

const paintPress = () => showPress(press?.move && press.over ? press : null);

// The press goes on until every button is up, but makes no further move.
function finish(move) {
  if (move) play(move);
  clearTimeout(press.timer);
  press.move = null;
  paintPress();
}

export const cancelPress = () => press && finish(null);

function end(event) {
  finish(null);
  press = null;
  pressEndedAt = event.timeStamp;
}

// Its move waits for the release, since a finger that rests may yet pan.
function hold() {
  if (!press?.move || press.isHeld || press.move[0] === "c") return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
  Object.assign(press, { move: press.held, isHeld: true });
  paintPress();
}

function beginTouch(event, index) {
  const [move, held] = [false, true].map((secondary) => clicked(index, { secondary, touch: true }));
  const timer = setTimeout(hold, LONG_PRESS_MS);
  press = { touch: true, over: true, move, held, timer, x: event.clientX, y: event.clientY };
}

// A second mouse button fires no pointerdown or pointerup of its own, only a change of `buttons`.
function trackMouse(event) {
  const buttons = event.buttons & (LEFT | RIGHT | MIDDLE);
  const index = indexOf(event.target);
  const [pressed, released] = [buttons & ~press.buttons, press.buttons & ~buttons];
  const isFirst = !press.buttons;
  press.buttons = buttons;
  if (pressed && index !== null) {
    const secondary = buttons === RIGHT || event.ctrlKey || event.shiftKey;
    const single = isFirst && (buttons === LEFT || buttons === RIGHT);
    press.index = index;
    press.move = single ? clicked(index, { secondary }) : chord(index);
  }
  press.over = index === press.index;
  if (released) finish(press.over && press.move);
  else if (pressed && isOn("press") && actsOnPress(press.move)) finish(press.move);
  if (buttons) paintPress();
  else end(event);
}

// The right button on a number is the first half of a chord.
const actsOnPress = (move) => move && (move[0] === "c" || cellsOf(move)[0].value[0] === "r");

addEventListener("pointerdown", (event) => {
  if (press) end(event);
  const index = indexOf(event.target);
  if (index === null) return;
  const isMouse = event.pointerType === "mouse";
  // A second finger means a pinch.
  const isStray = !event.isPrimary || openMenu() || (!isMouse && isGliding());
  if (isStray || !takesMoves()) press = { touch: true };
  else if (!isMouse) beginTouch(event, index);
  else if (event.buttons) {
    press = { buttons: 0 };
    trackMouse(event);
  }
  paintPress();
});

addEventListener("pointermove", (event) => {
  if (!press) return;
  if (!press.touch) trackMouse(event);
  else if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > TOUCH_SLOP_PX)
    finish(null);
});

addEventListener("pointerup", (event) => {
  if (!press) return;
  if (!press.touch) return trackMouse(event);
  finish(press.move);
  end(event);
});

for (const name of ["pointercancel", "blur"])
  addEventListener(name, (event) => press && end(event));

// Android's own long press may come before ours.
board.addEventListener("contextmenu", () => press?.touch && hold());
board.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());

// Assistive technology clicks with no press before it.
board.addEventListener("click", (event) => {
  const index = indexOf(event.target);
  if (index === null) return;
  event.preventDefault();
  const followsPress = event.detail > 0 && (press || event.timeStamp - pressEndedAt < 700);
  if (!followsPress) play(clicked(index));
});
