// Whether a board that a finger has panned is still gliding. The touch that stops it is no tap.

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
