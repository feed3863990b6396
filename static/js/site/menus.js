// Menus open under their buttons, and the press that closes one does nothing else.

import { openMenu } from "./page.js";
import { dropPress } from "./stray.js";

const MARGIN_PX = 8;

addEventListener(
  "beforetoggle",
  ({ target: menu, newState }) => {
    if (newState !== "open" || !menu.popover) return;
    const button = document.querySelector(`[popovertarget=${menu.id}]`).getBoundingClientRect();
    const isLeft = button.left < innerWidth / 2;
    const gap = Math.max(isLeft ? button.left : innerWidth - button.right, MARGIN_PX);
    const side = `max(${MARGIN_PX}px, min(${gap}px, 100vw - 17rem - ${MARGIN_PX}px))`;
    const others = isLeft ? `auto auto ${side}` : `${side} auto auto`;
    menu.style.inset = `${button.bottom + 4}px ${others}`;
  },
  true,
);

addEventListener(
  "pointerdown",
  (event) => {
    if (!openMenu() || event.target.closest?.("[popover], [popovertarget]")) return;
    openMenu().hidePopover();
    dropPress(event);
  },
  true,
);
