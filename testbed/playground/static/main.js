// Draws the page's frame, and joins its parts to the socket.

import { showMessages } from "./channel.js";
import { commandLabel, findCommand } from "./commands.js";
import { awaitTyping, startCommand } from "./composer.js";
import { connect, notify } from "./connection.js";
import { byId, el } from "./dom.js";
import { tickCountdowns } from "./markdown.js";
import { avatar } from "./message.js";
import { addressOf, locale, place, player, server, words } from "./session.js";

function hello({ players, locales, roles, channels }) {
  Object.assign(server, { players, roles, channels });
  document.title = `${players[player - 1].name} · ${words.name}`;
  // Links, so that each player can also be opened in a tab of their own.
  const link = ({ id, name }, index) => {
    const attributes = { href: addressOf({ player: index + 1 }), "aria-current": index + 1 === player && "page" };
    return el("a", attributes, avatar(id, name), el("span", {}, name));
  };
  byId("players").replaceChildren(...players.map(link));
  byId("locale").replaceChildren(
    ...Object.entries(locales).map(([value, name]) => el("option", { value, selected: value === locale }, name)),
  );
  notify(words.starting);
}

function commands(event) {
  server.commands = event.commands;
  const pointer = (name, style, text) =>
    el("p", {}, el("button", { class: `button ${style}`, "data-command": name }, commandLabel(name)), text);
  const pointers = [
    pointer("learn", "secondary", findCommand("learn")?.description ?? ""),
    pointer("solo", "success", words.solo),
    pointer("play", "primary", words.play),
  ];
  byId("welcome").replaceChildren(
    el("h2", {}, words.title),
    el("p", {}, ["server", "chat"].includes(place) ? words.about : words.withoutBot),
    ...(server.commands.length ? pointers : []),
  );
  byId("line").placeholder = byId("line").ariaLabel = server.commands.length ? words.prompt : words.noCommands;
  byId("line").disabled = false;
  awaitTyping();
  notify("");
}

document.documentElement.lang = locale;
document.title = words.name;
byId("players").ariaLabel = words.players;
byId("locale").ariaLabel = words.language;
byId("line").placeholder = byId("line").ariaLabel = words.prompt;
byId("send").textContent = words.send;
byId("place").ariaLabel = words.place;
byId("place").replaceChildren(
  ...Object.entries(words.places).map(([value, name]) => el("option", { value, selected: value === place }, name)),
);
byId("place").addEventListener("change", ({ target }) => location.assign(addressOf({ place: target.value })));
byId("locale").addEventListener("change", ({ target }) => location.assign(addressOf({ locale: target.value })));
document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-command]")?.dataset.command;
  if (name) startCommand(name);
});
setInterval(tickCountdowns, 250);
connect({ hello, commands, messages: showMessages });
