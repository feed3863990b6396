// Shows a press, and the moves that wait for their answer.

import { cellsOf, isCovered } from "./moves.js";
import { waiting } from "./queue.js";

// Most answers come sooner. Until then a release changes nothing on screen, so that the answer
// does not have to wait behind a frame.
const SLOW_MS = 100;

const shown = new Map();
let press = null;
let slowTimer = null;
let isSlow = false;

function showOnly(attribute, elements) {
  const wanted = new Set(elements);
  for (const element of shown.get(attribute) ?? []) {
    if (!wanted.has(element)) element.removeAttribute(attribute);
  }
  for (const element of wanted) element.toggleAttribute(attribute, true);
  shown.set(attribute, wanted);
}

const targets = (step) =>
  /\d/.test(step) ? cellsOf(step) : [...document.querySelectorAll(`#commands [value=${step}]`)];

export function showWaiting() {
  const steps = waiting.map(({ step }) => step);
  if (steps.length) {
    slowTimer ??= setTimeout(() => {
      isSlow = true;
      showWaiting();
    }, SLOW_MS);
  } else {
    clearTimeout(slowTimer);
    [slowTimer, isSlow] = [null, false];
  }
  const opening = [...steps, press?.step].filter((step) => /^[rc]\d/.test(step));
  showOnly("data-pressed", opening.flatMap(cellsOf).filter(isCovered));
  showOnly("data-waiting", isSlow ? steps.flatMap(targets) : []);
  showOnly("data-holding", press?.touch && press.step[0] !== "c" ? cellsOf(press.step) : []);
}

// `current` has the step that a release would make, or is null.
export function showPress(current) {
  press = current && { ...current };
  showWaiting();
}
