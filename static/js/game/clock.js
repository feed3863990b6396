// Runs the game's clock, and counts down to the next daily board.
//
// In a solo game the page keeps the time, and each click tells the server its reading. Any other
// clock ticks on from the time in the server's last answer.

import { grid } from "../board/grid.js";
import { byId, setText } from "../site/page.js";
import { kindOfPause, status } from "./moves.js";
import { queue, shown } from "./queue.js";
import { drawnAt, ownTime, serverTime, setOwnTime } from "./time.js";

const MINUTE_MS = 60_000;
// An answer that takes longer than this is a wait for the line, and no longer part of the game.
const PATIENCE_MS = 1000;

const clock = byId("clock");
let [answer, answeredAt] = [shown(), drawnAt];
let timer;

// Returns the time at which the player's clock must stop unless an answer comes: 0 if it is stopped
// now, and Infinity if no click is waiting to be painted.
function canPlayUntil() {
  const isUnderWay = ["playing", "paused"].includes(status()) && !queue.isGone;
  if (!isUnderWay || document.hidden || !grid() || kindOfPause() === "pause") return 0;
  const moves = queue.waiting.filter(({ input }) => /\d|undo/.test(input));
  const blocked = moves.findIndex(({ isPainted }) => !isPainted);
  if (blocked < 0) return Infinity;
  // A click that was painted since then shows that the player is playing on.
  const latest = moves.slice(blocked).findLast(({ announced }) => announced);
  if (latest) return latest.at + PATIENCE_MS;
  return moves[blocked].at + (queue.isFailing ? 0 : PATIENCE_MS);
}

function keepOwnTime(now) {
  const [stored, storedAt] = shown().own.split(" ").map(Number);
  const readings = queue.waiting.map((click) => click.clock ?? 0);
  // The server allows no more than the time that has passed. Another page may have paused.
  const passed = status() === "playing" ? Math.max(now - storedAt, 0) : 0;
  const most = queue.waiting.length ? Infinity : stored + passed;
  const milliseconds = Math.min(Math.max(ownTime(now), stored, ...readings), most);
  setOwnTime(now, milliseconds, canPlayUntil());
  return milliseconds;
}

// A sandbox's clock may stand still.
const isServerClockRunning = () => status() === "playing" && !("still" in shown());

function followServer(now) {
  if (answer !== shown()) [answer, answeredAt] = [shown(), now];
  return Number(answer.time) + (isServerClockRunning() ? now - answeredAt : 0);
}

export const tableTime = () => followServer(serverTime());

export function setClock() {
  clearTimeout(timer);
  if (queue.isGone) return;
  const [now, isOwn] = [serverTime(), "own" in shown()];
  const milliseconds = isOwn ? keepOwnTime(now) : followServer(now);
  setText(clock, String(Math.floor(milliseconds / 1000)));
  clock.dispatchEvent(new CustomEvent("tick", { detail: milliseconds }));
  const isRunning = isOwn ? canPlayUntil() > now : isServerClockRunning();
  if (isRunning) timer = setTimeout(setClock, 1000 - (milliseconds % 1000));
}

// The board was already in view while the scripts were loading, so that time counts too.
if ("own" in shown()) keepOwnTime(drawnAt);
document.addEventListener("visibilitychange", setClock);

let countdown;
export function setCountdown() {
  clearInterval(countdown);
  const left = document.querySelector("[data-due-in]");
  if (!left) return;
  const due = Date.now() + Number(left.dataset.dueIn);
  countdown = setInterval(() => {
    const sentence = left.closest("p");
    sentence.nextElementSibling.hidden = !(sentence.hidden = Date.now() >= due);
    const minutes = Math.max(Math.floor((due - Date.now()) / MINUTE_MS), 1);
    const amount = minutes < 60 ? [minutes, "minute"] : [Math.round(minutes / 60), "hour"];
    left.textContent = new Intl.RelativeTimeFormat(document.documentElement.lang).format(...amount);
  }, MINUTE_MS / 6);
}
