// The message box: chat, slash commands, and a field for each of a command's options.

import { allCommands, findCommand } from "./commands.js";
import { ask, notify } from "./connection.js";
import { byId, el } from "./dom.js";
import { interact } from "./modal.js";
import { localised, server, words } from "./session.js";
import { steer, suggest } from "./suggestions.js";

const [INTEGER, BOOLEAN, USER, CHANNEL, ROLE, NUMBER] = [4, 5, 6, 7, 8, 10];
const form = byId("composer");
const line = byId("line");
const fields = byId("options");
let open = null; // the command whose options are being filled in, and their inputs
let asked = 0; // numbers autocomplete requests, so that a late answer is dropped

function choicesOf(option) {
  if (option.type === BOOLEAN) return [[words.yes, true], [words.no, false]];
  if (option.type === USER) return server.players.map(({ id, name }) => [name, { id }]);
  if (option.type === CHANNEL) return server.channels.map(({ id, name }) => [`#${name}`, { id }]);
  if (option.type === ROLE) return server.roles.map(({ id, name }) => [`@${name}`, { id }]);
  return option.choices?.length && option.choices.map((choice) => [localised(choice, "name"), choice.value]);
}

function inputFor(option) {
  const choices = choicesOf(option);
  if (choices) {
    const rows = choices.map(([name, value]) => el("option", { value: JSON.stringify(value) }, name));
    return el("select", {}, el("option", { value: "" }, option.required ? "" : words.optional), rows);
  }
  const suggesting = option.autocomplete && {
    role: "combobox",
    "aria-controls": "suggestions",
    input: ({ target }) => complete(option, target),
    focus: ({ target }) => complete(option, target),
  };
  return el("input", { placeholder: localised(option, "description"), spellcheck: "false", ...suggesting });
}

function values() {
  const read = (option, input) => {
    if (input.options) return JSON.parse(input.value);
    if (input.taken?.name === input.value) return input.taken.value;
    const numeric = [INTEGER, NUMBER].includes(option.type) && Number.isFinite(Number(input.value));
    return numeric ? Number(input.value) : input.value.trim();
  };
  const filled = open.inputs.filter(([, input]) => input.value.trim());
  return Object.fromEntries(filled.map(([option, input]) => [option.name, read(option, input)]));
}

async function complete(option, input) {
  const number = ++asked;
  suggest([]);
  const request = { do: "autocomplete", name: open.command.name, focused: option.name, options: values() };
  const { choices = [] } = await ask(request);
  if (number !== asked || document.activeElement !== input) return;
  const take = (choice) => () => {
    input.value = choice.name;
    input.taken = choice;
    suggest([]);
  };
  suggest(choices.map((choice) => ({ label: choice.name, take: take(choice) })));
}

function reset() {
  open = null;
  asked++;
  line.value = "";
  line.hidden = false;
  fields.hidden = true;
  fields.replaceChildren();
  suggest([]);
}

/** On a phone the keyboard would cover the answer, so there the box lets go instead. */
export function awaitTyping() {
  if (matchMedia("(pointer: coarse)").matches) line.blur();
  else line.focus();
}

function close() {
  reset();
  line.focus();
}

function openOptions(command, text = "") {
  reset();
  open = { command, inputs: command.options.map((option) => [option, inputFor(option)]) };
  fields.replaceChildren(
    el("button", { type: "button", class: "mention", title: words.cancel, click: close }, `/${command.label} ✕`),
    ...open.inputs.map(([option, input]) => el("label", {}, el("span", {}, localised(option, "name")), input)),
  );
  line.hidden = true;
  fields.hidden = false;
  const [[, first]] = open.inputs;
  if (first.options) first.value = [...first.options].find((o) => o.text.toLowerCase() === text.toLowerCase())?.value ?? "";
  else first.value = text;
  first.focus();
}

/** What was typed is kept if the request fails, so that it can be corrected. */
async function send(request) {
  asked++;
  suggest([]);
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  if (await interact(request)) {
    reset();
    awaitTyping();
    document.querySelector("main").scrollTop = 0;
  }
  form.ariaBusy = null;
}

/** Runs a command at once, unless there are options that it needs or that `offer` asks for. */
export function startCommand(name, offer = false) {
  const command = findCommand(name);
  if (!command) notify(server.commands.length ? words.unknown : words.withoutBot);
  else if (command.options.some(({ required }) => required || offer)) openOptions(command);
  else send({ do: "command", name });
}

const spellings = ({ name, label }) => [`/${name}`, `/${label}`];

function onTyping() {
  const typed = line.value.toLowerCase();
  for (const command of allCommands()) {
    const start = spellings(command).find((spelling) => typed.startsWith(`${spelling} `));
    if (start && command.options.length) return openOptions(command, line.value.slice(start.length).trim());
  }
  const wanted = typed.trimEnd();
  const exact = (command) => spellings(command).includes(wanted);
  const begins = (command) => spellings(command).some((spelling) => spelling.startsWith(wanted));
  const matching = allCommands()
    .filter((command) => wanted[0] === "/" && spellings(command).some((s) => s.includes(wanted.slice(1))))
    .sort((a, b) => begins(b) - begins(a));
  const items = matching.map((command) => ({
    label: [`/${command.label}`, ...command.options.map((o) => el("i", {}, localised(o, "name")))],
    description: command.description,
    take: () => startCommand(command.name, !exact(command)),
  }));
  suggest(items, Math.max(0, matching.findIndex(exact)));
}

line.addEventListener("input", onTyping);
form.addEventListener("focusout", ({ relatedTarget }) => relatedTarget === byId("send") || suggest([]));

form.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (event.key === "Escape") close();
  else if (steer(event.key)) event.preventDefault();
  else if (event.key === "Enter" && event.target.options) {
    event.preventDefault();
    form.requestSubmit();
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = line.value.trim();
  const named = allCommands().find((command) => spellings(command).includes(text.toLowerCase()));
  if (open) send({ do: "command", name: open.command.name, options: values() });
  else if (text.startsWith("/")) startCommand(named?.name);
  else if (text) send({ do: "say", text });
});
