// Keeps what was typed and drawn on the import page through Back, a reload and the page's own
// forms.

import { byId } from "../site/page.js";

const KEY = "import";

// Storage can be blocked or full, and Safari limits how often history is written.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const continues = "continues" in byId("source").dataset;
const handedOver = continues && attempt(() => JSON.parse(sessionStorage.getItem(KEY)));

export const kept = history.state ?? (handedOver || {});

export function keep(changes) {
  Object.assign(kept, changes);
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));
  // A position's page is the answer to a post, and writing history would make its reload a plain
  // visit.
  if (byId("drawing")) attempt(() => history.replaceState(kept, ""));
}
