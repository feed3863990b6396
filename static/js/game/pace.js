// The pace of whoever sent this challenge, beside the player's own.

import { allCells } from "../board/grid.js";
import { byId } from "../site/page.js";
import { isOpen } from "./moves.js";

const pace = byId("pace");
const [theirs, own] = pace.querySelectorAll("progress");
const steps = JSON.parse(pace.dataset.pace);

function showTheirPace({ detail: milliseconds }) {
  theirs.value = steps.findLast(([time]) => time <= milliseconds)?.[1] ?? 0;
}

function showOwnPace() {
  if (!pace.isConnected) return;
  own.value = (100 * allCells().filter(isOpen).length) / Number(pace.dataset.safe);
}

byId("clock").addEventListener("tick", showTheirPace);
byId("game").addEventListener("htmx:after:swap", showOwnPace);
showOwnPace();
