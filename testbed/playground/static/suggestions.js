// The list above the message box: commands, or the bot's autocomplete choices.

import { byId } from "./dom.js";
import { optionRow } from "./menu.js";

const list = byId("suggestions");
let current = -1;

/** Each item has `label`, `take` and perhaps `description`. `first` is highlighted, if not -1. */
export function suggest(items, first = -1) {
  const rows = items.map((item, i) => optionRow(item, { id: `suggestion-${i}`, tabindex: "-1", click: item.take }));
  list.replaceChildren(...rows);
  list.hidden = !rows.length;
  highlight(rows.length ? first : -1);
}

function highlight(index) {
  current = index;
  [...list.children].forEach((row, i) => (row.ariaSelected = String(i === index)));
  const row = list.children[index];
  row?.scrollIntoView({ block: "nearest" });
  if (document.activeElement.role !== "combobox") return;
  document.activeElement.ariaExpanded = String(!list.hidden);
  document.activeElement.setAttribute("aria-activedescendant", row?.id ?? "");
}

/** Says whether the list used the key. */
export function steer(key) {
  const count = list.children.length;
  if (!count) return false;
  if (key === "ArrowDown") highlight((current + 1) % count);
  else if (key === "ArrowUp") highlight(current <= 0 ? count - 1 : current - 1);
  else if ((key === "Enter" || key === "Tab") && current >= 0) list.children[current].click();
  else return false;
  return true;
}

// A click on a suggestion must not take the focus from the box.
list.addEventListener("mousedown", (event) => event.preventDefault());
