// The server's time, and the stopwatch that keeps the player's own time.

import { byId } from "../site/page.js";

// Clicks are timed on the server's clock, so that the times from several pages fit together.
export const [navigation] = performance.getEntriesByType("navigation");
export const drawnAt = Number(byId("game").dataset.now);
const arrival = navigation?.responseStart ?? performance.now();
const dateAtArrival = Date.now() - (performance.now() - arrival);

// The device's date may be set back, and the page's timer may stop while the device sleeps. So this
// takes whichever of the two has advanced further.
export const serverTime = () =>
  Math.round(drawnAt + Math.max(Date.now() - dateAtArrival, performance.now() - arrival));

let [counted, runsFrom, runsUntil] = [0, 0, 0];

export const ownTime = (now) => counted + Math.max(Math.min(now, runsUntil) - runsFrom, 0);

// Makes the stopwatch read `milliseconds` now. It then runs up to the time `until`.
export function setOwnTime(now, milliseconds, until) {
  [counted, runsFrom, runsUntil] = [milliseconds, now, until];
}
