// The pace of whoever sent this challenge, beside the player's own.

import { byId } from "../site/page.js";
import { percentOpen } from "./moves.js";

const pace = byId("pace");
const [theirs, own] = pace.querySelectorAll("progress");
const steps = JSON.parse(pace.dataset.pace);

function showTheirPace({ detail: milliseconds }) {
  theirs.value = steps.findLast(([time]) => time <= milliseconds)?.[1] ?? 0;
}

function showOwnPace() {
  if (!pace.isConnected) return;
  own.value = percentOpen(Number(pace.dataset.safe));
}

byId("clock").addEventListener("tick", showTheirPace);
byId("game").addEventListener("htmx:after:swap", showOwnPace);
showOwnPace();
