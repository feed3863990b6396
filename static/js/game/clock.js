// Ticks on from the time in the server's last answer, and counts down to the next daily board.

import { byId } from "../site/page.js";
import { shown } from "./queue.js";

const MINUTE_MS = 60_000;

const clock = byId("clock");
let source, time, runsSince, timer;

export function setClock(isRunning) {
  if (source === shown() && isRunning === (runsSince !== null)) return;
  if (source !== shown()) [source, time] = [shown(), Number(shown().time)];
  else if (runsSince !== null) time += Date.now() - runsSince;
  runsSince = isRunning ? Date.now() : null;
  tick();
}

function tick() {
  const milliseconds = time + (runsSince === null ? 0 : Date.now() - runsSince);
  const seconds = String(Math.floor(milliseconds / 1000));
  if (clock.textContent !== seconds) clock.textContent = seconds;
  clock.dispatchEvent(new CustomEvent("tick", { detail: milliseconds }));
  clearTimeout(timer);
  if (runsSince !== null) timer = setTimeout(tick, 1000 - (milliseconds % 1000));
}

let countdown;
export function setCountdown() {
  clearInterval(countdown);
  const left = document.querySelector("[data-due-in]");
  if (!left) return;
  const due = Date.now() + Number(left.dataset.dueIn);
  countdown = setInterval(() => {
    const minutes = Math.max(Math.floor((due - Date.now()) / MINUTE_MS), 0);
    left.textContent = `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
  }, MINUTE_MS / 6);
}
