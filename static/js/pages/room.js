// Counts down to a round and to its end, and spaces out the polls of a room where nothing happens.

import { ask, leaveFor } from "../site/answers.js";
import { byId, setText } from "../site/page.js";

const IDLE = [
  { after: 600_000, wait: 3000 },
  { after: 60_000, wait: 1000 },
];

const room = byId("room-state");
let stamp, changedAt, answeredAt, askedAt, timer;

function countDown() {
  const { startsIn, endsIn, phase } = room.dataset;
  const isStarting = phase === "countdown";
  const due = Number(isStarting ? startsIn : endsIn);
  const left = answeredAt + due - performance.now();
  const seconds = Math.max(Math.ceil(left / 1000), 0);
  setText(byId("countdown"), isStarting && seconds ? String(seconds) : "");
  byId("time-left").hidden = isStarting || !due;
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  setText(byId("time-left").lastElementChild, clock);
  clearTimeout(timer);
  if (left > 0) timer = setTimeout(countDown, (left % 1000) + 1);
  else if (due) ask(room);
}

function noteAnswer() {
  answeredAt = performance.now();
  if (room.dataset.stamp !== stamp) [stamp, changedAt] = [room.dataset.stamp, answeredAt];
  countDown();
  const notice = document.querySelector("[data-until-joined]");
  if (notice && byId("standings").querySelector("tbody tr")) {
    notice.replaceChildren();
    delete notice.dataset.untilJoined;
  }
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
  // The room's page says why it is gone.
  if ([403, 404, 410].includes(detail.ctx.response.status)) leaveFor(location.pathname);
});

// A round stays open until the midnight of the host's own zone.
addEventListener("submit", ({ target: { until, zone } }) => {
  if (until?.value) zone.value = new Date(`${until.value}T23:59`).getTimezoneOffset();
});

// A move's answer may hold the room's state too.
new MutationObserver(noteAnswer).observe(room, { attributeFilter: ["data-stamp", "data-ends-in"] });
room.addEventListener("htmx:after:swap", noteAnswer);
noteAnswer();
