// Records the presses on the board that come before the game's modules have loaded, so that game.js
// can play them. This is a plain script, so it runs before the board is first painted.

{
  const LONG_PRESS_MS = 350;
  const listening = new AbortController();
  const presses = [];
  let touchedAt = null;

  const note = (event) => {
    const cell = event.target.closest?.("form [role=gridcell]");
    if (!cell) return;
    event.preventDefault();
    const isHeld = touchedAt !== null && event.timeStamp - touchedAt > LONG_PRESS_MS;
    presses.push({ cell, secondary: event.type === "contextmenu" || isHeld });
  };
  const options = { capture: true, signal: listening.signal };
  for (const name of ["click", "contextmenu"]) addEventListener(name, note, options);
  addEventListener(
    "pointerdown",
    ({ pointerType, timeStamp }) => (touchedAt = pointerType === "mouse" ? null : timeStamp),
    options,
  );

  window.takeEarlyPresses = () => {
    listening.abort();
    return presses.splice(0);
  };
  // If the modules have failed, the board's forms still play.
  addEventListener("load", () => window.takeEarlyPresses()[0]?.cell.click());
}
