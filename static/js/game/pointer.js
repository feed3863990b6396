// Presses on the board, by mouse, finger or assistive technology. A cell in a row that is swapped
// during a press never gets its click, so the first two go by pointer events alone.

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

let isPress = false;
let releasedAt = -Infinity;
addEventListener("pointerdown", ({ pointerType, buttons }) => {
  isPress = pointerType !== "mouse" || buttons > 0;
});
addEventListener("pointerup", ({ timeStamp }) => isPress && (releasedAt = timeStamp));

// Assistive technology clicks with no press before it.
board.addEventListener("click", (event) => {
  const index = indexOf(event.target);
  if (index === null) return;
  event.preventDefault();
  const followsPress = event.detail > 0 && event.timeStamp - releasedAt < CLICK_FOLLOWS_MS;
  if (!followsPress && !openMenu()) play(clicked(index));
});
