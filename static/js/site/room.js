// Polls a room at the pace that the server names, more slowly when it is idle, and counts down.

import { byId } from "./page.js";

const HIDDEN_MS = 10_000; // often enough to stay the host
const IDLE = [
  { after: 600_000, wait: 3000 },
  { after: 60_000, wait: 1000 },
];

export const room = () => byId("room-state").dataset;

let poll, timer, stamp, changedAt;
let startsAt = 0;

function schedule() {
  const left = startsAt - performance.now();
  const count = left > 0 ? String(Math.ceil(left / 1000)) : "";
  if (byId("countdown").textContent !== count) byId("countdown").textContent = count;
  const idle = IDLE.find(({ after }) => performance.now() - changedAt > after)?.wait ?? 0;
  let wait = document.hidden ? HIDDEN_MS : Math.max(Number(room().pace), idle);
  if (room().phase === "countdown") wait = left > 0 ? (left % 1000) + 1 : 100;
  clearTimeout(timer);
  timer = setTimeout(tick, wait);
}

function tick() {
  poll();
  schedule();
}

// To be called after each answer.
export function noteRoom() {
  if (room().stamp === stamp) return;
  [stamp, changedAt] = [room().stamp, performance.now()];
  startsAt = changedAt + Number(room().startsIn);
  schedule();
}

export function followRoom(ask) {
  poll = ask;
  noteRoom();
  document.addEventListener("visibilitychange", tick);
}
