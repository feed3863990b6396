// Counts down to a round, and spaces out the polls of a room in which nothing happens.

import { ask, leaveFor } from "../site/answers.js";
import { byId } from "../site/page.js";

const IDLE = [
  { after: 600_000, wait: 3000 },
  { after: 60_000, wait: 1000 },
];

const room = byId("room-state");
let stamp, changedAt, askedAt, timer;

function countDown() {
  const left = changedAt + Number(room.dataset.startsIn) - performance.now();
  const count = left > 0 ? String(Math.ceil(left / 1000)) : "";
  if (byId("countdown").textContent !== count) byId("countdown").textContent = count;
  clearTimeout(timer);
  if (left > 0) timer = setTimeout(countDown, (left % 1000) + 1);
  else if (room.dataset.phase === "countdown") ask(room);
}

function noteChange() {
  if (room.dataset.stamp === stamp) return;
  [stamp, changedAt] = [room.dataset.stamp, performance.now()];
  countDown();
}

room.addEventListener("htmx:config:request", (event) => {
  const now = performance.now();
  const wait = IDLE.find(({ after }) => now - changedAt > after)?.wait;
  // A tick may come a little early.
  const isEarly = event.detail.ctx.sourceEvent.type === "every" && now - askedAt < 0.9 * wait;
  if (isEarly) event.preventDefault();
  else askedAt = now;
});

room.addEventListener("htmx:after:request", ({ detail }) => {
  // The page for an ended room says so. A page with a board keeps it.
  if ([404, 410].includes(detail.ctx.response.status) && !byId("game")) leaveFor(location.pathname);
});

room.addEventListener("htmx:after:swap", noteChange);
noteChange();
