// Handles fingers and pens. Each makes its own tap or long press, so two thumbs may overlap. Once
// any of them slides, the gesture is a pan or a pinch, and none makes a move.

import { isGliding } from "../board/glide.js";
import { arena, board } from "../board/grid.js";
import { indexUnder } from "../board/place.js";
import { showPress } from "./feedback.js";
import { clicked, play, takesMoves } from "./moves.js";

const VIBRATION_MS = 20;
const SLOP_PX = 10;

// The fingers that are down, by pointer id. A finger's `move` is what lifting it would do.
const fingers = new Map();

function change(finger, values) {
  Object.assign(finger, values);
  showPress(finger, finger.move ? finger : null);
}

export const cancelTouches = () => fingers.forEach((finger) => change(finger, { move: null }));

// Turns a press into a long press. The move still waits for the release, since a resting finger may
// yet pan the board.
function ripen(finger) {
  if (!finger.move || finger.holding !== "") return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION_MS);
  change(finger, { move: finger.heldMove, holding: "done" });
}

function forgetAll() {
  cancelTouches();
  fingers.clear();
}

addEventListener("pointerdown", ({ pointerType, pointerId, isPrimary, target, x, y }) => {
  if (pointerType === "mouse") return;
  if (isPrimary) forgetAll();
  const index = indexUnder({ x, y, target });
  const finger = { index, x, y };
  fingers.set(pointerId, finger);
  const isSliding = isGliding() || [...fingers.values()].some((other) => other.hasSlid);
  if (index === null || isSliding || !takesMoves()) return;
  const [move, heldMove] = [false, true].map((secondary) =>
    clicked(index, { secondary, touch: true }),
  );
  // A number chords however long it is held.
  change(finger, { move, heldMove, holding: move[0] === "c" ? null : "" });
  setTimeout(ripen, window.longPressMs(), finger);
});

addEventListener("pointermove", ({ pointerId, x, y }) => {
  const finger = fingers.get(pointerId);
  if (!finger || Math.hypot(x - finger.x, y - finger.y) <= SLOP_PX) return;
  finger.hasSlid = true;
  cancelTouches();
});

addEventListener("pointerup", ({ pointerId }) => {
  const finger = fingers.get(pointerId);
  if (!finger) return;
  fingers.delete(pointerId);
  if (finger.move) play(finger.move);
  change(finger, { move: null });
});

for (const name of ["pointercancel", "blur"]) addEventListener(name, forgetAll);
arena.addEventListener("board:zoomed", cancelTouches);

// Android's own long press may come before ours.
board.addEventListener("contextmenu", (event) => {
  if (document.documentElement.dataset.hold === "long") return;
  for (const finger of fingers.values()) if (finger.index === indexUnder(event)) ripen(finger);
});
