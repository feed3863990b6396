// Draws the frames that the server made of a finished game.

import { byId } from "../site/page.js";
import { draw } from "./faces.js";
import { allCells, arena } from "./grid.js";

const records = (text) => (text ? text.split(" ").map((word) => word.split(",")) : []);
const states = JSON.parse(arena.dataset.states);
const idle = records(arena.dataset.idle).map(([time, cell]) => ({ time: Number(time), cell }));
const cells = allCells();
const view = [];
let drawn = -1;
let clicked = null;

export const frames = records(arena.dataset.frames).map(
  ([turn, time, first, symbols, minesLeft, cell]) => {
    return { turn, time: Number(time), first: Number(first), symbols, minesLeft, cell };
  },
);
export const frameAt = (time) => frames.findLastIndex((frame) => frame.time <= time);
export const lastClicked = () => clicked;

export function drawFrame(number, time) {
  if (number !== drawn) {
    for (const { first, symbols } of frames.slice(number < drawn ? 0 : drawn + 1, number + 1)) {
      for (let at = 0; at < symbols.length; at++) view[first + at] = symbols[at];
    }
    view.forEach((symbol, index) => draw(cells[index], states[symbol]));
    byId("mines-left").textContent = frames[number].minesLeft;
    drawn = number;
  }
  byId("clock").textContent = Math.floor(time / 1000);
  const later = idle.findLast((click) => click.time > frames[number].time && click.time <= time);
  const cell = cells[(later ?? frames[number]).cell];
  if (cell === clicked) return;
  clicked?.removeAttribute("data-clicked");
  clicked = cell;
  clicked?.setAttribute("data-clicked", "");
}
