// A long game is reviewed a step with each request.

const TRIES = 60;
const PAUSE_MS = 2000;

// Resolves to the review's line, or to "" if it is no longer wanted or cannot be had.
export async function askForReview(address, isWanted = () => true) {
  for (let tries = 0; tries < TRIES && isWanted(); tries++) {
    const answer = await fetch(address, { headers: { "HX-Request": "true" } }).catch(() => null);
    const isOurs = answer?.headers.get("Content-Type")?.startsWith("text/plain");
    if (isOurs && answer.status === 200) return answer.text();
    if (isOurs && answer.status === 202) continue;
    if (isOurs && answer.status !== 429 && answer.status < 500) break;
    const pause = Math.max(1000 * answer?.headers.get("Retry-After") || 0, PAUSE_MS);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return "";
}
