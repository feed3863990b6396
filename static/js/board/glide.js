// Tells whether the board is still gliding after a swipe. The touch that stops it must not count as
// a tap.

import { board } from "./grid.js";

const STILL_MS = 150;

let timer = null;
let hasScrolled = false;

function keepWatching() {
  clearTimeout(timer);
  timer = setTimeout(() => ([timer, hasScrolled] = [null, false]), STILL_MS);
}

board.addEventListener("touchmove", keepWatching, { passive: true });
board.addEventListener("scroll", () => {
  if (timer === null) return;
  hasScrolled = true;
  keepWatching();
});

export const isGliding = () => hasScrolled;
