// In a sandbox, asks for the game again whenever a test has moved the clock.

import { ask, reach } from "../site/answers.js";
import { byId } from "../site/page.js";
import { status } from "./moves.js";
import { queue, shown } from "./queue.js";

// The pause is long enough for a test tool to find the network idle between two requests.
const EVERY_MS = 1000;

const { clock: address, setAt } = byId("sandbox").dataset;
let known = setAt;

async function follow() {
  if (status() === "playing" && shown().url && !queue.waiting.length) {
    const answer = await reach(address);
    const now = answer.ok ? await answer.text() : known;
    if (now !== known) {
      [known, queue.isOutdated] = [now, true];
      ask(byId("room-state") ?? byId("updates"));
    }
  }
  setTimeout(follow, EVERY_MS);
}

setTimeout(follow, EVERY_MS);
