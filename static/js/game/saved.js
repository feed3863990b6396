// Keeps each waiting click in the browser's storage, so that it outlives its page.
//
// A click has a key of its own, so tabs never overwrite each other's.

const PREFIX = "waiting:";

const keyOf = ({ sender, sequence }) => `${PREFIX}${sender}:${sequence}`;

// Storage may be full, or forbidden. Gives undefined then.
function withStorage(use, name = "localStorage") {
  try {
    return use(window[name]);
  } catch {
    return undefined;
  }
}

// Returns whether it worked.
export const save = (click) =>
  withStorage((storage) => {
    storage.setItem(keyOf(click), JSON.stringify(click));
    return true;
  });

export function forget(clicks) {
  withStorage((storage) => clicks.forEach((click) => storage.removeItem(keyOf(click))));
}

// Page by page, and each page's in the order in which they were made.
export function savedClicks() {
  const read = (storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => JSON.parse(storage.getItem(key)));
  const clicks = (withStorage(read) ?? []).sort((one, other) => one.sequence - other.sequence);
  const firstAt = ({ sender }) => clicks.find((click) => click.sender === sender).at;
  return clicks.toSorted((one, other) => firstAt(one) - firstAt(other));
}

// The address of the stored game that this tab shows, which is empty for a board not yet played.
export const noteGameOfTab = (url) =>
  withStorage((storage) => storage.setItem("game", url), "sessionStorage");
export const gameOfTab = () => withStorage((storage) => storage.getItem("game"), "sessionStorage");
