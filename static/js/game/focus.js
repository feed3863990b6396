// Puts the focus on the board of a game that was begun by keyboard, in place or on a new page.

import { focusTabStop } from "../board/grid.js";
import { byId } from "../site/page.js";
import { takesMoves } from "./moves.js";

let isByKeyboard = false;
addEventListener("keydown", () => (isByKeyboard = true), true);
addEventListener("pointerdown", () => (isByKeyboard = false), true);

// A paused board can take the focus only once the new game is painted.
function focusOncePainted({ target }) {
  if (isByKeyboard && target.id === "new-game")
    byId("game").addEventListener("game:new", focusTabStop, { once: true });
}
// This listener captures, because the form's own listener may paint the new game at once.
addEventListener("submit", focusOncePainted, true);

addEventListener("pagehide", () => {
  if (isByKeyboard) sessionStorage.setItem("leftByKeyboard", Date.now());
});
// The note counts only if it was written after this page began to load, which means that it is from
// the page just before this one.
const cameByKeyboard = Number(sessionStorage.getItem("leftByKeyboard")) > performance.timeOrigin;
if (cameByKeyboard && takesMoves()) focusTabStop();
