// Draws the parts of a message: pictures, files, buttons and selects.

import { el } from "./dom.js";
import { words } from "./session.js";

const TALLEST = 350; // so that a picture and five rows of controls fit on a laptop's screen
const STYLES = [null, "primary", "secondary", "success", "danger", "secondary"];

export const emojiOf = ({ emoji }) =>
  emoji && el("span", { class: "emoji" }, emoji.id ? `:${emoji.name}:` : emoji.name);

/** Only the stand-in's own files are loaded, under whichever name this page was opened. */
const ownPath = (url) => /^http:\/\/127\.0\.0\.1:\d+(\/attachments\/\w+)$/.exec(url)?.[1];

export function picture({ url, width, height }, description, kind = "picture") {
  const src = ownPath(url);
  if (!src) return el("small", {}, description ?? url);
  const scale = Math.min(1, TALLEST / height);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  return el("img", { class: kind, src, ...size, alt: description ?? "" });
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

export const row = ({ components }) =>
  el("div", { class: "row" }, components.map((item) => (item.options ? select(item) : button(item))));
