// The page's half of test_controls.py. Navigations are noted and called off, so the page stays.
() => {
  const CONTROLS = "a[href], button, summary, select, [type=checkbox]";
  const PATIENCE_MS = 5000;

  const plain = (text) => text.replace(/\b[0-9a-f]{20}\b|(?<=\/b\/).*|\d+/g, "").trim();
  function kindOf(control) {
    const place = control.closest("[id]:not(li, tr, [role=gridcell], [role=row])")?.id ?? "";
    const name = control.getAttribute("href") ?? control.ariaLabel ?? control.textContent;
    return plain(`${control.localName} in #${place}: ${name}`);
  }

  // Opens the menus and folds around a control, as a player would.
  function reveal(control) {
    for (let part = control.parentElement; part; part = part.parentElement) {
      if (part.matches("details") && control !== part.firstElementChild) part.open = true;
      if (part.popover && !part.checkVisibility()) part.showPopover();
      if (part.matches("#moments > li:not([aria-current])")) part.querySelector("a").click();
    }
    return control.checkVisibility();
  }

  // A control that only shows the present choice has nothing to change.
  const IDLE = "[role=gridcell], :disabled, [aria-disabled=true], #levels [aria-pressed=true]";
  const offered = () => [...document.querySelectorAll(CONTROLS)].filter((c) => !c.matches(IDLE));
  const find = (kind) => offered().find((control) => kindOf(control) === kind && reveal(control));

  let onChange = () => {};
  let onLeave = () => {};
  navigation.addEventListener("navigate", (event) => {
    const url = new URL(event.destination.url);
    if (event.hashChange) return document.querySelector(url.hash) && onLeave(url);
    if (event.destination.sameDocument) return;
    event.preventDefault();
    onLeave(url);
  });
  new MutationObserver((records) => {
    if (records.some(({ target }) => !["clock", "cost"].includes(target.id))) onChange();
  }).observe(document, { subtree: true, childList: true, attributes: true });
  for (const name of ["toggle", "invalid"]) addEventListener(name, () => onChange(), true);

  const settled = async () => {
    do await new Promise((resolve) => setTimeout(resolve, 15));
    while (document.querySelector("[aria-busy=true], .htmx-request"));
  };

  // Gives whether the press did anything, or null if the page has no such control now.
  async function press(kind) {
    await settled();
    const control = find(kind);
    if (!control) return null;
    await settled();
    const href = control.getAttribute("href");
    const target = href && new URL(href, location.href);
    const cookies = document.cookie;
    const hasWorked = await new Promise((resolve) => {
      // A link to another page must lead there, whatever else it changes.
      const mustLeave = target && target.pathname !== location.pathname;
      onChange = () => mustLeave || resolve(true);
      onLeave = (url) => resolve(!target || url.pathname === target.pathname);
      setTimeout(resolve, PATIENCE_MS, false);
      if (control.matches("select")) {
        control.selectedIndex = (control.selectedIndex + 1) % control.length;
        control.dispatchEvent(new Event("change", { bubbles: true }));
      } else control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
      // A list in a form only holds its value, and a setting may only set its cookie.
      if (document.cookie !== cookies || control.matches("[method=post]:not(#settings) select"))
        resolve(true);
    });
    await settled();
    return hasWorked;
  }

  // New game takes the rest of the page away, so it goes last.
  const isLast = (control) => control.form?.id === "new-game" || control.matches("[data-closes]");
  const inOrder = () => offered().toSorted((one, other) => isLast(one) - isLast(other));
  const kinds = () => [...new Set(inOrder().filter((c) => !c.matches(".narrow")).map(kindOf))];
  window.controls = { kinds, press };
};
