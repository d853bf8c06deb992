// Discord's dialect of Markdown, with its mentions and timestamps.

import { commandLabel } from "./commands.js";
import { el } from "./dom.js";
import { locale, server, words } from "./session.js";

const UNITS = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60]];
const STAMPS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const relative = new Intl.RelativeTimeFormat(locale);

function fromNow(seconds) {
  const away = Math.round(seconds - Date.now() / 1000);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(away) >= size) ?? ["second", 1];
  return relative.format(Math.round(away / size), unit);
}

export function tickCountdowns() {
  for (const time of document.querySelectorAll("time[data-until]")) {
    const text = fromNow(Number(time.dataset.until));
    if (time.textContent !== text) time.textContent = text;
  }
}

function timestamp([, seconds, style = "f"]) {
  // The log is a live region, and a screen reader must not announce every second.
  if (style === "R") return el("time", { "data-until": seconds, "aria-live": "off" }, fromNow(seconds));
  return el("time", {}, new Date(seconds * 1000).toLocaleString(locale, STAMPS[style]));
}

const wrap = (tag, attributes = {}) => ([, text]) => el(tag, attributes, inline(text));
const mention = (text) => el("span", { class: "mention" }, text);
const link = (href, text) => el("a", { href, target: "_blank", rel: "noreferrer" }, text);
const nameIn = (list, wanted) => list.find(({ id }) => id === wanted)?.name;

const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/(``?)(.*?[^`])\1(?!`)/sy, ([, , code]) => el("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)\*(?!\*)/sy, wrap("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, wrap("span", { class: "spoiler", tabindex: "0" })],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, timestamp],
  [/<@!?(\d+)>/y, ([, id]) => mention(`@${nameIn(server.players, id) ?? words.unknownUser}`)],
  [/<@&(\d+)>/y, ([, id]) => mention(`@${nameIn(server.roles, id) ?? words.unknownRole}`)],
  [/<#(\d+)>/y, ([, id]) => mention(`#${nameIn(server.channels, id) ?? words.unknownChannel}`)],
  [/<\/([^:<>]+):\d+>/y, ([, name]) => el("button", { class: "mention", "data-command": name }, commandLabel(name))],
  [/<a?(:\w+:)\d+>/y, ([, name]) => name],
  [/\[([^[\]]+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, ([, text, href]) => link(href, text)],
  [/<(https?:\/\/[^\s>]+)>/y, ([, href]) => link(href, href)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([href]) => link(href, href)],
  [/.[^\\`*_~|<[h]*/suy, ([text]) => text],
];

const BLOCK = [
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, ([, code]) => el("pre", {}, code)],
  [/(#{1,3}) +(.+)\n?/y, ([, marks, text]) => el(`h${marks.length + 1}`, {}, inline(text))],
  [/-# +(.+)\n?/y, wrap("small")],
  [/>>> (.*)/sy, ([, text]) => el("blockquote", {}, parse(text, UNQUOTED))],
  [/(?:> .*\n?)+/y, ([text]) => el("blockquote", {}, parse(text.replace(/^> /gm, ""), UNQUOTED))],
  [/(?: *[-*] +.+\n?)+/y, ([text]) => el("ul", {}, listItems(text))],
  [/(?= *(\d{1,3}))(?: *\d+\. +.+\n?)+/y, ([text, start]) => el("ol", { start }, listItems(text))],
  [/([^\n]+)\n?|\n/y, ([, text]) => el("p", {}, text ? inline(text) : el("br"))],
];
// Quotes do not nest.
const UNQUOTED = BLOCK.filter(([pattern]) => !pattern.source.includes("> "));

function listItems(text) {
  return text.trim().split("\n").map((line) => el("li", {}, inline(line.replace(/^ *\S+ +/, ""))));
}

/** The last rule of each list matches anything, so every step moves on. */
function parse(text, rules) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      nodes.push(build(match));
      break;
    }
  }
  return nodes;
}

export const inline = (text) => parse(text, INLINE);
export const markdown = (text) => text && el("div", { class: "text" }, parse(text.trim(), BLOCK));
