// Draws one message.

import { commandLabel } from "./commands.js";
import { download, picture, row } from "./components.js";
import { el } from "./dom.js";
import { inline, markdown } from "./markdown.js";
import { locale, player, seatOf, server, words } from "./session.js";

const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;

export function avatar(userId, name) {
  const seat = seatOf(userId);
  if (!seat) return el("img", { class: "avatar", src: "/static/icon.svg", alt: "" });
  return el("span", { class: `avatar seat-${seat}`, "aria-hidden": "true" }, name[0]);
}

function heading({ author, timestamp, edited_timestamp: edited }) {
  return el(
    "div",
    { class: "heading" },
    el("b", {}, author.global_name ?? author.username),
    author.bot && el("span", { class: "badge" }, words.app),
    el("small", {}, new Date(timestamp).toLocaleTimeString(locale, { timeStyle: "short" })),
    el("small", {}, edited && words.edited),
  );
}

function invocation(origin) {
  if (!origin?.name) return null;
  const command = el("button", { class: "mention", "data-command": origin.name }, commandLabel(origin.name));
  return el("small", { class: "invocation" }, el("b", {}, origin.user.global_name), ` ${words.used} `, command);
}

function embed(item, takeFile) {
  const fields = (item.fields ?? []).map((field) =>
    el("div", { class: field.inline && "inline" }, el("b", {}, inline(field.name)), markdown(field.value)),
  );
  const show = (media, kind) => {
    const file = media && (takeFile(media.url) ?? media);
    return file && picture(file, file.description, kind);
  };
  const top = [
    item.author && el("small", {}, item.author.name),
    item.title && el("b", {}, inline(item.title)),
    markdown(item.description),
  ];
  return el(
    "div",
    { class: "embed", style: item.color != null && `border-left-color: #${item.color.toString(16).padStart(6, "0")}` },
    el("div", { class: "section" }, el("div", {}, top), show(item.thumbnail, "thumbnail")),
    fields.length > 0 && el("div", { class: "fields" }, fields),
    show(item.image),
    item.footer && el("small", {}, item.footer.text),
  );
}

function body(message) {
  if (message.flags & LOADING) return el("small", {}, `${message.author.username} ${words.thinking}`);
  const files = new Set(message.attachments);
  const takeFile = (url) => {
    const file = message.attachments.find(({ filename }) => url === `attachment://${filename}`);
    files.delete(file);
    return file;
  };
  const embeds = message.embeds.map((item) => embed(item, takeFile));
  const attachments = [...files].map((file) =>
    file.width ? picture(file, file.description) : download(file.url, file.filename, file.size),
  );
  return [markdown(message.content), attachments, embeds, message.components.map(row)];
}

export function drawMessage(message) {
  const isPrivate = Boolean(message.flags & EPHEMERAL);
  const byRole = server.roles.some(({ id, held }) => held && message.mention_roles.includes(id));
  const pinged = byRole || message.mention_everyone || message.mentions.some(({ id }) => seatOf(id) === player);
  const dismiss = el("button", { class: "plain", "data-dismiss": true }, words.dismiss);
  return el(
    "article",
    { "data-id": message.id, class: [isPrivate && "private", pinged && "pinged"].filter(Boolean).join(" ") },
    invocation(message.interaction_metadata),
    message.referenced_message === null && el("small", { class: "invocation" }, words.originalDeleted),
    avatar(message.author.id, message.author.global_name),
    heading(message),
    el("div", { class: "body" }, body(message)),
    isPrivate && el("small", { class: "privacy" }, `${words.private} · `, dismiss),
  );
}
