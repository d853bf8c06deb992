// The open list of a select. It lives outside its message, so that a redraw leaves it open.

import { emojiOf } from "./components.js";
import { byId, el } from "./dom.js";
import { words } from "./session.js";

const menu = byId("menu");

export function optionRow(option, attributes) {
  const text = el("span", {}, option.label, option.description && el("small", {}, option.description));
  return el("button", { type: "button", role: "option", ...attributes }, emojiOf(option), text);
}

export function openMenu(anchor, select, onPick) {
  const several = select.max_values > 1;
  const finish = (values) => {
    menu.hidePopover();
    onPick(values);
  };
  const ticked = () => select.options.filter((_, i) => rows[i].ariaSelected === "true");
  const done = el("button", { class: "button primary", click: () => finish(ticked().map((o) => o.value)) }, words.done);
  const choose = (option, row) => {
    if (several) row.ariaSelected = String(row.ariaSelected !== "true");
    // Discord's client sends nothing when the option already chosen is picked again.
    else if (option.default) menu.hidePopover();
    else finish([option.value]);
  };
  const rows = select.options.map((option, index) =>
    optionRow(option, {
      "aria-selected": String(Boolean(option.default)),
      click: () => choose(option, rows[index]),
    }),
  );
  menu.replaceChildren(...rows, ...(several ? [done] : []));
  menu.ariaMultiSelectable = String(several);
  menu.ariaLabel = select.placeholder ?? words.choose;
  place(anchor.getBoundingClientRect());
  menu.showPopover();
  rows[0].focus();
}

function place({ left, top, bottom, width }) {
  const below = innerHeight - bottom;
  const side = below > top ? `top: ${bottom + 4}px` : `bottom: ${innerHeight - top + 4}px`;
  const room = Math.min(420, Math.max(below, top) - 16);
  menu.style.cssText = `left: ${left}px; width: ${width}px; max-height: ${room}px; ${side}`;
}

menu.addEventListener("keydown", (event) => {
  const step = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
  if (!step) return;
  event.preventDefault();
  event.target[step]?.focus();
});
