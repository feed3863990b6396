// A long game is reviewed a step with each request.

import { ask } from "./requests.js";

const TRIES = 60;
const PAUSE_MS = 2000;

// Resolves to the review's line, or to "" if it is no longer wanted or cannot be had.
export async function askForReview(address, isWanted = () => true) {
  for (let tries = 0; tries < TRIES && isWanted(); tries++) {
    const { status, headers, isPlain, text } = await ask(address);
    if (isPlain && status === 200) return text;
    if (isPlain && status === 202) continue;
    if (isPlain && status !== 429 && status < 500) break;
    const pause = Math.max(1000 * headers?.get("Retry-After") || 0, PAUSE_MS);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return "";
}
