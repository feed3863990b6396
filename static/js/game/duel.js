// A duel's countdown, and its two lanes with the time by which the player leads.

import { placeSheet } from "../board/sheet.js";
import { ask } from "../site/answers.js";
import { byId, say, setAttribute, setText } from "../site/page.js";
import { tableTime } from "./clock.js";
import { percentOpen, status } from "./moves.js";
import { drawnAt, serverTime } from "./time.js";

const FRAME_MS = 100;
// A smaller lead is not announced, or a close duel would never stop talking.
const CLEAR_LEAD_MS = 1000;

const lanes = byId("opponent");
const [own, theirs] = lanes.querySelectorAll("progress");
const pace = JSON.parse(lanes.dataset.pace);
const [finishMs] = pace.at(-1);
const tenths = new Intl.NumberFormat(document.documentElement.lang, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
});
let wasBeaten = false;

// Returns by how much the player leads, which is negative if they are behind. The lead is zero for
// as long as the opponent had the same percentage open.
function leadMs(milliseconds, percent) {
  const [reached] = pace.find(([, share]) => share >= percent);
  const [passed] = pace.find(([, share]) => share > percent) ?? [reached];
  return Math.max(reached - milliseconds, 0) - Math.max(milliseconds - passed, 0);
}

function showLanes() {
  const [milliseconds, isPlaying] = [tableTime(), status() === "playing"];
  own.value = percentOpen(Number(lanes.dataset.safe));
  theirs.value = pace.findLast(([time]) => time <= milliseconds)[1];
  const lead = leadMs(milliseconds, own.value);
  const isBeaten = isPlaying && milliseconds > finishMs;
  setText(
    byId("lead"),
    isBeaten || !isPlaying ? "" : say("seconds", { seconds: tenths.format(lead / 1000) }),
  );
  setAttribute(byId("lead"), "data-behind", lead < 0 ? "" : null);
  if (isPlaying && Math.abs(lead) >= CLEAR_LEAD_MS)
    setText(byId("leader"), say(lead > 0 ? "ahead" : "behind"));
  setAttribute(byId("frame"), "data-late", milliseconds > finishMs ? "" : null);
  if (isBeaten === wasBeaten) return;
  wasBeaten = isBeaten;
  byId("beaten").hidden = !isBeaten;
  placeSheet();
}

// The server opens the board only when it is asked after the start, so the page asks until it is
// open.
function countDown() {
  const left = drawnAt + Number(lanes.dataset.startsIn) - serverTime();
  const isWaiting = status() === "ready";
  setText(byId("countdown"), isWaiting && left > 0 ? String(Math.ceil(left / 1000)) : "");
  if (!isWaiting) return;
  if (left <= 0) ask(byId("updates"));
  setTimeout(countDown, left > 0 ? (left % 1000) + 1 : 500);
}

countDown();
const follow = () => status() === "ready" || showLanes();
setInterval(follow, FRAME_MS);
byId("game").addEventListener("htmx:after:swap", follow);
