// Shows which cells are being pressed, and which inputs are waiting for the server's answer.

import { byId, setAttribute } from "../site/page.js";
import { cellsOf, isCovered } from "./moves.js";
import { queue } from "./queue.js";

// An input is marked as waiting only after this long. Most answers come sooner, and would be
// delayed if the browser were busy painting that mark.
const SLOW_MS = 100;

const shown = new Map();
const presses = new Map();
let slowTimer = null;
let isSlow = false;

// Sets an attribute on the elements of the map `wanted`, each to its value, and removes it from
// those that had it before.
function showOnly(attribute, wanted) {
  for (const element of shown.get(attribute)?.keys() ?? []) {
    if (!wanted.has(element)) element.removeAttribute(attribute);
  }
  for (const [element, value] of wanted) setAttribute(element, attribute, value);
  shown.set(attribute, wanted);
}

const plain = (elements) => new Map(elements.map((element) => [element, ""]));
const targets = (input) =>
  /\d/.test(input) ? cellsOf(input) : [...document.querySelectorAll(`#commands [value=${input}]`)];

export function showWaiting() {
  const inputs = queue.waiting.filter(({ isPainted }) => !isPainted).map(({ input }) => input);
  if (inputs.length) {
    slowTimer ??= setTimeout(() => {
      isSlow = true;
      showWaiting();
    }, SLOW_MS);
  } else {
    clearTimeout(slowTimer);
    [slowTimer, isSlow] = [null, false];
  }
  const down = [...presses.values()];
  const moves = [...inputs, ...down.map(({ move }) => move)];
  const opening = moves.filter((move) => /^[rc]\d/.test(move));
  showOnly("data-pressed", plain(opening.flatMap(cellsOf).filter(isCovered)));
  showOnly("data-waiting", plain(isSlow ? inputs.flatMap(targets) : []));
  const held = down.flatMap(({ move, holding = null }) =>
    holding === null ? [] : cellsOf(move).map((cell) => [cell, holding]),
  );
  showOnly("data-holding", new Map(held));
  const isFlagMode = byId("flagging")?.ariaPressed === "true";
  const willFlag = !isFlagMode && held.some(([cell]) => cell.dataset.state === "covered");
  showOnly("data-ripening", plain(willFlag ? [byId("game")] : []));
}

// `press` is null, or has the `move` that the pointer's release would make. A finger's press also
// has `holding`, which is "" until it has lasted long enough to flag, and then "done".
export function showPress(pointer, press) {
  if (press) presses.set(pointer, press);
  else presses.delete(pointer);
  showWaiting();
}
