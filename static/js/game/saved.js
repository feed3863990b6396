// What a game keeps in the browser's storage, so that it outlives its page.
//
// Each waiting click has a key of its own, and so has each unfinished offline game. Tabs therefore
// never overwrite each other's.

const CLICK = "waiting:";
const OFFLINE_GAME = "offline-game:";
const STOCK = "offline-stock";

const keyOf = ({ sender, sequence }) => `${CLICK}${sender}:${sequence}`;

// Returns what `use` returns, or undefined if the storage is full or forbidden.
function withStorage(use, name = "localStorage") {
  try {
    return use(window[name]);
  } catch {
    return undefined;
  }
}

// Returns whether it worked.
const write = (key, value) =>
  withStorage((storage) => {
    storage.setItem(key, JSON.stringify(value));
    return true;
  });
const remove = (key) => withStorage((storage) => storage.removeItem(key));
const read = (key) => withStorage((storage) => JSON.parse(storage.getItem(key)));
const keysFrom = (prefix) =>
  (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
const readAll = (prefix) => keysFrom(prefix).map(read).filter(Boolean);

export const save = (click) => write(keyOf(click), click);
export const forget = (clicks) => clicks.map(keyOf).forEach(remove);
export const clickOf = ({ key, newValue }) => key?.startsWith(CLICK) && JSON.parse(newValue);

// Returns the saved clicks in the order in which they were made. One page's clicks keep their order
// even if its clock jumped.
export function savedClicks() {
  const latest = new Map();
  return readAll(CLICK)
    .sort((one, other) => one.sequence - other.sequence)
    .map((click) => {
      latest.set(click.sender, Math.max(click.at, latest.get(click.sender) ?? 0));
      return [latest.get(click.sender), click];
    })
    .sort(([one], [other]) => one - other)
    .map(([, click]) => click);
}

export const saveOfflineGame = (game) => write(OFFLINE_GAME + game.id, game);
export const forgetOfflineGame = (id) => remove(OFFLINE_GAME + id);
export const offlineGames = () => readAll(OFFLINE_GAME);

// Returns the edition and the clock offset of the stock that offline/stock.js has cached, or null.
export const stockNote = () => read(STOCK) ?? null;
export const noteStock = (note) => (note ? write(STOCK, note) : remove(STOCK));

export const forgetEverything = () =>
  [CLICK, OFFLINE_GAME, STOCK].flatMap(keysFrom).forEach(remove);

// Notes are remembered by this tab alone. The note "game" is the address of the game that it shows.
export const noteForTab = (name, value) =>
  withStorage((storage) => storage.setItem(name, value), "sessionStorage");
export const noteOfTab = (name) =>
  withStorage((storage) => storage.getItem(name), "sessionStorage");
