// Shows the frames that the server made of a finished game.

import { draw } from "../board/faces.js";
import { allCells } from "../board/grid.js";
import { showResults } from "../board/sheet.js";
import { bringIntoView, startAround } from "../board/zoom.js";
import { byId, say } from "../site/page.js";

const states = JSON.parse(byId("game").dataset.states);
const frames = byId("game")
  .dataset.frames.split(" ")
  .map((word) => {
    const [turn, time, first, symbols, minesLeft, cell] = word.split(",");
    return { turn, time: Number(time), first: Number(first), symbols, minesLeft, cell };
  });
const [cells, slider, last] = [allCells(), byId("step"), frames.length - 1];
const view = [];
let number = -1;
let timer = null;

const findPlay = () => cells[frames[number].cell];

function show(wanted) {
  const target = Math.min(Math.max(wanted, 0), last);
  for (const { first, symbols } of frames.slice(target < number ? 0 : number + 1, target + 1)) {
    for (let at = 0; at < symbols.length; at++) view[first + at] = symbols[at];
  }
  number = target;
  view.forEach((symbol, index) => draw(cells[index], states[symbol]));
  slider.value = byId("step-number").textContent = number;
  byId("turns").value = frames[number].turn;
  byId("mines-left").textContent = frames[number].minesLeft;
  byId("clock").textContent = Math.floor(frames[number].time / 1000);
  bringIntoView([findPlay()]);
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("run").textContent = say("play");
}

function play() {
  if (number === last) show(0);
  const zero = Date.now() - frames[number].time;
  byId("run").textContent = say("pause");
  showResults(null);
  timer = setInterval(() => {
    const time = Math.min(Date.now() - zero, frames[last].time);
    const due = frames.findLastIndex((frame) => frame.time <= time);
    if (due > number) show(due);
    byId("clock").textContent = Math.floor(time / 1000);
    if (number === last) pause();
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
  jump(number + Number(event.submitter.dataset.by));
});
show(slider.valueAsNumber);
startAround(findPlay);
showResults("result");
