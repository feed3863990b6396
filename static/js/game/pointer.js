// Handles presses on the board. The mouse and fingers are followed by pointer events alone, because
// a cell that is swapped during a press never gets its click. Clicks are left for assistive
// technology.

import { board, indexOf } from "../board/grid.js";
import { openMenu } from "../site/page.js";
import { cancelMouse } from "./mouse.js";
import { clicked, play } from "./moves.js";
import { cancelTouches } from "./touch.js";

const CLICK_FOLLOWS_MS = 700;

export function cancelPress() {
  cancelMouse();
  cancelTouches();
}

// With two buttons down, the left one's click comes before any pointerup.
let isDown = false;
let releasedAt = -Infinity;
addEventListener("pointerdown", ({ pointerType, buttons }) => {
  isDown = pointerType !== "mouse" || buttons > 0;
});
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, ({ timeStamp }) => {
    if (isDown) releasedAt = timeStamp;
    isDown = false;
  });
}
// The release may have come where the page could not see it.
addEventListener("pointermove", ({ buttons }) => (isDown &&= buttons > 0));

// Assistive technology clicks with no press before it.
board.addEventListener("click", (event) => {
  const index = indexOf(event.target);
  if (index === null) return;
  event.preventDefault();
  const isAtPress = isDown || event.timeStamp - releasedAt < CLICK_FOLLOWS_MS;
  const followsPress = event.detail > 0 && isAtPress;
  if (!followsPress && !openMenu()) play(clicked(index));
});
