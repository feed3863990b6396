// What every page has: settings, menus, and buttons that copy.

const settings = document.getElementById("settings");

export function savePreferences(values) {
  const body = new URLSearchParams({ csrf_token: settings.csrf_token.value, ...values });
  // keepalive, since a player may leave the page at once.
  fetch(settings.action, {
    method: "POST",
    body,
    keepalive: true,
    headers: { "HX-Request": "true" },
  })
    // Offline, the choice still holds on this page.
    .catch(() => {});
}

settings.addEventListener("change", () => {
  const values = Object.fromEntries(new FormData(settings));
  Object.assign(document.documentElement.dataset, { theme: values.theme, cells: values.cells });
  savePreferences(values);
});

const openMenus = () => document.querySelectorAll(".menu[open]");

addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  for (const menu of openMenus()) {
    menu.open = false;
    menu.firstElementChild.focus();
  }
});

addEventListener("click", async (event) => {
  for (const menu of openMenus()) menu.open = menu.contains(event.target);
  const field = document.getElementById(event.target.dataset?.copies);
  if (!field) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // The clipboard API is missing on plain HTTP, as on a classroom's network.
    if (!document.execCommand("copy")) return;
  }
  event.target.dataset.copied = "";
  document.getElementById("announcer").textContent = "Copied";
});
