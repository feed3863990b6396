// Shows a press, and the inputs that wait for their answer.

import { setAttribute } from "../site/page.js";
import { cellsOf, isCovered } from "./moves.js";
import { queue } from "./queue.js";

// Most answers come sooner. Until then a release changes nothing on screen, so that the answer
// does not have to wait behind a frame.
const SLOW_MS = 100;

const shown = new Map();
let press = null;
let slowTimer = null;
let isSlow = false;

function showOnly(attribute, elements, value = "") {
  const wanted = new Set(elements);
  for (const element of shown.get(attribute) ?? []) {
    if (!wanted.has(element)) element.removeAttribute(attribute);
  }
  for (const element of wanted) setAttribute(element, attribute, value);
  shown.set(attribute, wanted);
}

const targets = (input) =>
  /\d/.test(input) ? cellsOf(input) : [...document.querySelectorAll(`#commands [value=${input}]`)];

export function showWaiting() {
  const inputs = queue.waiting.map(({ input }) => input);
  if (inputs.length) {
    slowTimer ??= setTimeout(() => {
      isSlow = true;
      showWaiting();
    }, SLOW_MS);
  } else {
    clearTimeout(slowTimer);
    [slowTimer, isSlow] = [null, false];
  }
  const opening = [...inputs, press?.move].filter((input) => /^[rc]\d/.test(input));
  showOnly("data-pressed", opening.flatMap(cellsOf).filter(isCovered));
  showOnly("data-waiting", isSlow ? inputs.flatMap(targets) : []);
  const holding = press?.touch && press.move[0] !== "c" ? cellsOf(press.move) : [];
  showOnly("data-holding", holding, press?.isHeld ? "done" : "");
}

// `current` has the move that a release would make, or is null.
export function showPress(current) {
  press = current && { ...current };
  showWaiting();
}
