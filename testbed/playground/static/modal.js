// Sends an interaction, and shows the modal if the bot answers with one.

import { ask, notify } from "./connection.js";
import { byId, el } from "./dom.js";
import { markdown } from "./markdown.js";
import { words } from "./session.js";

const dialog = byId("modal");
const PARAGRAPH = 2;

/** Says whether the bot answered. */
export async function interact(request) {
  notify("");
  const { error, modal } = await ask(request);
  if (error) notify(error);
  else if (modal) openModal(modal);
  return !error;
}

function field(input) {
  const shared = { name: input.custom_id, required: input.required !== false };
  if (input.options) {
    const several = input.max_values > 1;
    const options = input.options.map((o) => el("option", { value: o.value, selected: o.default }, o.label));
    const blank = !several && el("option", { value: "" }, input.placeholder ?? words.choose);
    return el("select", { ...shared, multiple: several }, blank, options);
  }
  const limits = { minlength: input.min_length, maxlength: input.max_length };
  const tag = input.style === PARAGRAPH ? "textarea" : "input";
  const node = el(tag, { ...shared, ...limits, placeholder: input.placeholder });
  node.value = input.value ?? "";
  return node;
}

function item(entry) {
  if (entry.content) return markdown(entry.content);
  const input = entry.component ?? entry.components[0];
  const help = entry.description && el("small", {}, entry.description);
  return el("label", {}, el("b", {}, entry.label ?? input.label), help, field(input));
}

const valueOf = (node) =>
  node.options ? [...node.selectedOptions].map(({ value }) => value).filter(Boolean) : node.value;

function openModal(modal) {
  const problem = el("p", { class: "problem", role: "alert" });
  const send = el("button", { class: "button primary" }, words.submit);
  const cancel = el("button", { type: "button", class: "button secondary", click: () => dialog.close() }, words.cancel);
  async function submit(event) {
    event.preventDefault();
    const inputs = [...event.target.querySelectorAll("[name]")];
    send.disabled = true;
    const { error } = await ask({ do: "submit", values: Object.fromEntries(inputs.map((n) => [n.name, valueOf(n)])) });
    send.disabled = false;
    if (error) problem.textContent = error;
    else dialog.close();
  }
  const buttons = el("div", { class: "row" }, cancel, send);
  const title = el("h2", {}, modal.title);
  dialog.replaceChildren(el("form", { submit, autocomplete: "off" }, title, modal.components.map(item), problem, buttons));
  dialog.ariaLabel = modal.title;
  dialog.showModal();
}
