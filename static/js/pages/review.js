// The review's playback, its seek bar and its moments.

import { drawFrame, frameAt, frames, lastClicked } from "../board/frames.js";
import { board, indexOf } from "../board/grid.js";
import { showMarks } from "../board/faces.js";
import { marksOfStep } from "../board/proof.js";
import { placeSheet } from "../board/sheet.js";
import { bringIntoView, fitIntoView, startAround } from "../board/zoom.js";
import { ask } from "../site/answers.js";
import { announce, byId, say, setAttribute, shortcutOf } from "../site/page.js";

const SPEEDS = [1, 2, 4, 0.5];
const DRAG_PX = 4;

const [slider, chart, run] = ["step", "chart", "run"].map(byId);
const frameOf = (moment) => Number(moment.dataset.frame);
// Moments that are folded into one row are out of order in the page, so they are sorted by time.
const moments = [...byId("moments").querySelectorAll("[data-verdict]")].toSorted(
  (one, other) => frameOf(one) - frameOf(other),
);
const last = frames.length - 1;
const wholeMs = frames[last].time;
let [number, time, speed] = [0, 0, 1];
let timer = null;
let addressTimer = null;

function show(frame, at = frames[frame].time) {
  [number, time] = [frame, at];
  drawFrame(number, time);
  slider.value = byId("step-number").textContent = number;
  byId("play-on")?.querySelector("[name=turns]").setAttribute("value", frames[number].turn);
  for (const end of ["x1", "x2"]) {
    byId("cursor").setAttribute(end, `${(100 * time) / (wholeMs || 1)}%`);
  }
}

function showMoment(moment) {
  for (const each of moments) setAttribute(each, "aria-current", each === moment || null);
  const why = moment?.querySelector("details[open]");
  showMarks(why ? (marksOfStep(why) ?? moment.dataset.proof) : moment?.dataset.marks);
  moment?.parentElement.closest("details")?.toggleAttribute("open", true);
  fitIntoView(why ? [...board.querySelectorAll("[data-hint], [data-ghost]")] : []);
  placeSheet();
  (why ?? moment)?.scrollIntoView({ block: "nearest" });
}

// Browsers limit how often the address may change, and a drag would pass that limit.
function keepAddress() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `?step=${number}`), 150);
}

function pause() {
  clearInterval(timer);
  timer = null;
  [run.value, run.ariaLabel] = ["play", say("play")];
  keepAddress();
}

function play() {
  if (number === last) show(0);
  showMoment(null);
  [run.value, run.ariaLabel] = ["pause", say("pause")];
  let readAt = Date.now();
  timer = setInterval(() => {
    const due = Math.min(time + (Date.now() - readAt) * speed, wholeMs);
    readAt = Date.now();
    show(frameAt(due), due);
    bringIntoView([lastClicked()]);
    if (number === last) pause();
  }, 16);
}

function goTo(wanted, at) {
  const frame = Math.min(Math.max(wanted, 0), last);
  const moment = moments.find((each) => frameOf(each) === frame);
  pause();
  show(frame, at ?? (moment && Number(moment.dataset.time)));
  bringIntoView([lastClicked()]);
  showMoment(moment);
  const parts = moment?.querySelectorAll("b, :scope > p, .legend") ?? [];
  announce([...parts].map((part) => part.textContent).join(" "));
}

// A press on a moment's mark goes to that moment, unless it turns into a drag.
let markPressedAt = null;
function seek({ clientX, buttons, pointerId }) {
  if (!buttons || (markPressedAt !== null && Math.abs(clientX - markPressedAt) < DRAG_PX)) return;
  markPressedAt = null;
  chart.setPointerCapture(pointerId);
  const { left, width } = chart.getBoundingClientRect();
  const at = wholeMs * Math.min(Math.max((clientX - left) / width, 0), 1);
  goTo(frameAt(at), at);
}

function changeSpeed() {
  speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  const times = speed.toLocaleString(document.documentElement.lang);
  byId("speed").textContent = `${times}×`;
  byId("speed").ariaLabel = say("speed", { times });
}

const toggle = () => (timer ? pause() : play());
const goToMoment = (moment) => moment && goTo(frameOf(moment));
const KEYS = {
  " ": toggle,
  arrowleft: () => goTo(number - 1),
  arrowright: () => goTo(number + 1),
  n: () => goToMoment(moments.find((moment) => frameOf(moment) > number)),
  b: () => goToMoment(moments.findLast((moment) => frameOf(moment) < number)),
  s: changeSpeed,
  z: () => byId("zoom").click(),
};

addEventListener("keydown", (event) => {
  const key = shortcutOf(event);
  const pressesButton =
    key === " " && event.target.matches("button, summary") && indexOf(event.target) === null;
  // The board's own arrows move the focus.
  if (!KEYS[key] || event.defaultPrevented || pressesButton) return;
  event.preventDefault();
  KEYS[key]();
});

addEventListener("click", (event) => {
  const link = event.target.closest(":is(#moments, #chart) a[href^='?step=']");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(Number(new URLSearchParams(link.getAttribute("href")).get("step")));
  // The link that had the focus may now be hidden.
  byId("moments").querySelector("[aria-current] > a").focus({ preventScroll: true });
});

chart.addEventListener("pointerdown", (event) => {
  markPressedAt = event.target.closest("a") ? event.clientX : null;
  seek(event);
});
chart.addEventListener("dragstart", (event) => event.preventDefault());
chart.addEventListener("pointermove", seek);
run.addEventListener("click", toggle);
byId("speed").addEventListener("click", changeSpeed);
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
byId("stepping").addEventListener("submit", (event) => {
  event.preventDefault();
  goTo(number + Number(event.submitter.dataset.by));
});
byId("moments").addEventListener(
  "toggle",
  ({ target }) => target.closest("li").ariaCurrent && showMoment(target.closest("li")),
  true,
);

byId("moments").addEventListener("proof:turned", ({ target }) => showMoment(target.closest("li")));

const first = moments.find((moment) => moment.ariaCurrent);
show(slider.valueAsNumber, first && Number(first.dataset.time));
startAround(lastClicked);
showMoment(first);

const unfinished = byId("under-way");
if (unfinished) {
  unfinished.addEventListener("htmx:after:swap", () => location.replace(`?step=${number}`));
  ask(unfinished);
}
