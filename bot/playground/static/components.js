// Draws message components, classic and V2, and the pictures and files that they show.

import { el } from "./dom.js";
import { markdown } from "./markdown.js";
import { words } from "./session.js";

const STYLES = [null, "primary", "secondary", "success", "danger", "secondary"];

export const emojiOf = ({ emoji }) =>
  emoji && el("span", { class: "emoji" }, emoji.id ? `:${emoji.name}:` : emoji.name);

export const accent = (colour) =>
  colour == null ? null : `border-left: 4px solid #${colour.toString(16).padStart(6, "0")}`;

/** Only the stand-in's own files are loaded, under whichever name this page was opened. */
const ownPath = (url) => /^http:\/\/127\.0\.0\.1:\d+(\/attachments\/\w+)$/.exec(url)?.[1];

export function picture({ url, width, height }, description, kind = "picture") {
  const src = ownPath(url);
  if (!src) return el("small", {}, description ?? url);
  return el("img", { class: kind, src, width, height, alt: description ?? "" });
}

export function download(url, name, size) {
  const anchor = el("a", { href: ownPath(url), download: name }, name);
  return el("div", { class: "file" }, anchor, el("small", {}, `${(size / 1000).toFixed(1)} kB`));
}

function button(item) {
  const face = [emojiOf(item), item.label && el("span", { class: "label" }, item.label)];
  const kind = `button ${STYLES[item.style]}`;
  if (item.url && !item.disabled && /^https?:/.test(item.url)) {
    return el("a", { class: kind, href: item.url, target: "_blank", rel: "noreferrer" }, face, "↗");
  }
  return el("button", { class: kind, "data-click": item.custom_id, disabled: item.disabled }, face);
}

function select(item) {
  const chosen = item.options.filter((option) => option.default);
  const face = chosen.length
    ? chosen.map((option) => el("span", {}, emojiOf(option), option.label))
    : el("span", { class: "placeholder" }, item.placeholder ?? words.choose);
  const attributes = { "data-menu": item.custom_id, "aria-haspopup": "listbox", disabled: item.disabled };
  return el("button", { class: "select", ...attributes }, face);
}

const inside = (item) => item.components.map(component);
const DRAW = {
  1: (item) => el("div", { class: "row" }, inside(item)),
  2: button,
  3: select,
  9: (item) => el("div", { class: "section" }, el("div", {}, inside(item)), component(item.accessory)),
  10: (item) => markdown(item.content),
  11: (item) => picture(item.media, item.description, "thumbnail"),
  12: (item) => el("div", { class: "gallery" }, item.items.map((i) => picture(i.media, i.description))),
  13: (item) => download(item.file.url, item.name, item.size),
  14: (item) => el("hr", { class: `${item.divider === false ? "blank" : ""} spacing-${item.spacing ?? 1}` }),
  17: (item) => el("div", { class: "container", style: accent(item.accent_color) }, inside(item)),
};

export const component = (item) => DRAW[item.type](item);

export function findControl(components, customId) {
  for (const item of components) {
    const found = item.custom_id === customId ? item : findControl(item.components ?? [], customId);
    if (found) return found;
  }
}
