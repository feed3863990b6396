// Menus open under their buttons, and the press that closes one does nothing else.

const MARGIN_PX = 8;

export const openMenu = () => document.querySelector(":popover-open");

let closing = null;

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
  ({ target }) => {
    closing = target.closest?.("[popover], [popovertarget]") ? null : openMenu();
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    if (!closing || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
    closing.hidePopover();
  },
  true,
);
