// Shows the frames that the server made of a finished game.

import { allCells, byId, describe } from "./grid.js";

const faces = JSON.parse(byId("game").dataset.faces);
const frames = JSON.parse(byId("game").dataset.frames).map(
  ([turns, time, first, symbols, minesLeft]) => ({ turns, time, first, symbols, minesLeft }),
);
const [cells, slider, last] = [allCells(), byId("step"), frames.length - 1];
const board = [];
let step = -1;
let timer = null;

function show(wanted) {
  const target = Math.min(Math.max(wanted, 0), last);
  for (const { first, symbols } of frames.slice(target < step ? 0 : step + 1, target + 1)) {
    for (let at = 0; at < symbols.length; at++) board[first + at] = symbols[at];
  }
  step = target;
  board.forEach((symbol, index) => {
    const [[state, text, spoken], cell] = [faces[symbol], cells[index]];
    if (cell.dataset.state === state) return;
    cell.dataset.state = state;
    cell.textContent = text;
    describe(cell, spoken);
  });
  slider.value = byId("step-number").textContent = step;
  byId("turns").value = frames[step].turns;
  byId("mines-left").textContent = frames[step].minesLeft;
  byId("clock").textContent = Math.floor(frames[step].time / 1000);
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("run").textContent = "Play";
}

function play() {
  if (step === last) show(0);
  const zero = Date.now() - frames[step].time;
  byId("run").textContent = "Pause";
  timer = setInterval(() => {
    const time = Math.min(Date.now() - zero, frames[last].time);
    const due = frames.findLastIndex((frame) => frame.time <= time);
    if (due > step) show(due);
    byId("clock").textContent = Math.floor(time / 1000);
    if (step === last) pause();
  }, 16);
}

function jump(wanted) {
  pause();
  show(wanted);
}

byId("run").addEventListener("click", () => (timer ? pause() : play()));
slider.addEventListener("input", () => jump(slider.valueAsNumber));
byId("stepping").addEventListener("submit", (event) => {
  event.preventDefault();
  jump(step + Number(event.submitter.dataset.by));
});
show(slider.valueAsNumber);
