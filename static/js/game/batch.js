// How waiting clicks are posted, by the page of their game or by any other.
//
// A waiting click has these fields. `input` is the move or command, `at` is when it was made, and
// `seen` is the turn that the page was showing. `sender` names the page and `sequence` numbers its
// clicks, so that the server can skip one that comes twice. In a solo game, `clock` is the reading
// of the page's clock. `follows` names the last clicks that this page took over from earlier pages.
// `isOffline` says that the page held the mines.

import { reach } from "../site/answers.js";

const CLICKS_A_REQUEST = 200;
const LONGEST_PAUSE_MS = 2000;
export const TIMEOUT_MS = 12_000;

const headers = { "HX-Request": "true" };
export const tokenOfPage = () => document.querySelector("[name=csrf_token]").value;

export const isReveal = ({ input }) => /^r\d/.test(input);
// Such a click starts the table's clock, and may spend the player's one attempt at the board.
export const mayBeginGame = (click) =>
  isReveal(click) && !click.isOffline && (click.isOnCoveredBoard || click.seen === 0);

// A request holds the clicks of one sender, with no gap in their numbers.
export function nextBatch(waiting) {
  const [{ sender, sequence }] = waiting;
  const isNext = (click, at) => click.sender === sender && click.sequence === sequence + at;
  const gap = waiting.findIndex((click, at) => at === CLICKS_A_REQUEST || !isNext(click, at));
  return waiting.slice(0, gap < 0 ? undefined : gap);
}

const written = ({ input, at, seen, clock }) =>
  [input, at, seen, clock].filter((part) => part !== undefined).join("@");

export function bodyOf(clicks, fields) {
  const [{ game, sender, seen, sequence, follows = "" }] = clicks;
  const moves = clicks.map(written).join(" ");
  const own = { game, page: sender, seen, sequence, follows, moves };
  return new URLSearchParams({ csrf_token: tokenOfPage(), ...own, ...fields });
}

export const post = (address, body, options) =>
  reach(address, { method: "POST", body, headers, ...options });

// Waits longer after each failure, or for as long as the server has asked.
export function pauseAfter(failures, answer) {
  const asked = 1000 * answer?.headers.get("Retry-After");
  const pause = asked || Math.min(100 * 2 ** failures, LONGEST_PAUSE_MS);
  return new Promise((resolve) => setTimeout(resolve, pause));
}
