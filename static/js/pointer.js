// Mouse and touch. A cell in a row that is swapped during a press never gets its click, so presses
// are paired with releases by the cell's index.

import { showPress } from "./feedback.js";
import { frame, indexOf } from "./grid.js";
import { cellsOf, chord, clicked, isOn } from "./moves.js";
import { send, shown } from "./queue.js";

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const LONG_PRESS_MS = 350;
const TOUCH_SLOP_PX = 10;

let press = null;
let pressEndedAt = Number.NEGATIVE_INFINITY;

const paintPress = () => showPress(press?.step && press.over ? press : null);

// The press goes on until every button is up, but makes no further move.
function finish(step) {
  if (step) send(step);
  clearTimeout(press.timer);
  press.step = null;
  paintPress();
}

function end(event) {
  finish(null);
  press = null;
  pressEndedAt = event.timeStamp;
}

function hold() {
  if (!press?.step || press.step[0] === "c") return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
  finish(press.held);
}

function beginTouch(event, index) {
  const [step, held] = [false, true].map((secondary) => clicked(index, { secondary, touch: true }));
  const timer = setTimeout(hold, LONG_PRESS_MS);
  press = { touch: true, over: true, step, held, timer, x: event.clientX, y: event.clientY };
}

// A second mouse button fires no pointerdown or pointerup of its own, only a change of `buttons`.
function trackMouse(event) {
  const buttons = event.buttons & (LEFT | RIGHT | MIDDLE);
  const index = indexOf(event.target);
  const [pressed, released] = [buttons & ~press.buttons, press.buttons & ~buttons];
  const isFirst = !press.buttons;
  press.buttons = buttons;
  if (pressed && index !== null) {
    const secondary = buttons === RIGHT || event.ctrlKey;
    const single = isFirst && (buttons === LEFT || buttons === RIGHT);
    press.index = index;
    press.step = single ? clicked(index, { secondary }) : chord(index);
  }
  press.over = index === press.index;
  if (released) finish(press.over && press.step);
  else if (pressed && isOn("press") && actsOnPress(press.step)) finish(press.step);
  if (buttons) paintPress();
  else end(event);
}

// The right button on a number is the first half of a chord.
const actsOnPress = (step) => step && (step[0] === "c" || cellsOf(step)[0].value[0] === "r");

addEventListener("pointerdown", (event) => {
  if (press) end(event);
  const index = indexOf(event.target);
  // A second finger means a pinch.
  if (index === null || !event.isPrimary || !("open" in shown())) return;
  if (event.pointerType !== "mouse") beginTouch(event, index);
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
  finish(press.step);
  end(event);
});

for (const name of ["pointercancel", "blur"])
  addEventListener(name, (event) => press && end(event));

// Android's own long press may come before ours. Whichever is first makes the one move.
frame.addEventListener("contextmenu", () => press?.touch && hold());
frame.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());

// Assistive technology clicks with no press before it.
frame.addEventListener("click", (event) => {
  const index = indexOf(event.target);
  if (index === null) return;
  event.preventDefault();
  const followsPress = event.detail > 0 && (press || event.timeStamp - pressEndedAt < 700);
  if (!followsPress && "open" in shown()) send(clicked(index));
});
