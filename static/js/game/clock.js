// Ticks on from the time in the server's last answer, and counts down to the next daily board.

import { byId } from "../site/page.js";
import { isPaused, status } from "./moves.js";
import { queue, serverTime, shown } from "./queue.js";

const MINUTE_MS = 60_000;

const clock = byId("clock");
let [answer, answeredAt] = [shown(), Number(byId("game").dataset.now)];
let timer;

const isUnderWay = () => ["playing", "paused"].includes(status());

// A pause or a resume counts from its click, however long its answer takes.
function timePlayed(now) {
  let time = Number(answer.time) + (status() === "playing" ? now - answeredAt : 0);
  if (!isUnderWay()) return time;
  for (const { input, at } of queue.waiting) {
    if (input === "pause" || input === "away") time -= now - at;
    if (input === "resume") time += now - at;
  }
  return Math.max(time, 0);
}

export function setClock() {
  if (answer !== shown()) [answer, answeredAt] = [shown(), serverTime()];
  clearTimeout(timer);
  if (queue.isGone) return;
  const milliseconds = timePlayed(serverTime());
  const seconds = String(Math.floor(milliseconds / 1000));
  if (clock.textContent !== seconds) clock.textContent = seconds;
  clock.dispatchEvent(new CustomEvent("tick", { detail: milliseconds }));
  if (isUnderWay() && !isPaused()) timer = setTimeout(setClock, 1000 - (milliseconds % 1000));
}

let countdown;
export function setCountdown() {
  clearInterval(countdown);
  const left = document.querySelector("[data-due-in]");
  if (!left) return;
  const due = Date.now() + Number(left.dataset.dueIn);
  countdown = setInterval(() => {
    const minutes = Math.max(Math.floor((due - Date.now()) / MINUTE_MS), 1);
    const amount = minutes < 60 ? [minutes, "minute"] : [Math.round(minutes / 60), "hour"];
    left.textContent = new Intl.RelativeTimeFormat(document.documentElement.lang).format(...amount);
  }, MINUTE_MS / 6);
}
