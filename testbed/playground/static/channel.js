// Keeps the list of messages current, and sends what is clicked in it.

import { ask, notify } from "./connection.js";
import { byId, morph } from "./dom.js";
import { openMenu } from "./menu.js";
import { drawMessage } from "./message.js";
import { interact } from "./modal.js";
import { locksButtons, words } from "./session.js";

const list = byId("messages");
const shown = new Map();

export function showMessages({ order, changed, complaint }) {
  const visible = new Set(order);
  for (const [id, { node }] of shown) {
    if (visible.has(id)) continue;
    node.remove();
    shown.delete(id);
  }
  for (const message of changed) {
    const fresh = drawMessage(message);
    const entry = shown.get(message.id);
    if (entry) {
      fresh.ariaBusy = entry.node.ariaBusy;
      morph(entry.node, fresh);
      entry.message = message;
    } else {
      shown.set(message.id, { message, node: list.appendChild(fresh) });
      // It answers this person's click, which may have been far up the channel.
      if (fresh.classList.contains("private")) fresh.scrollIntoView({ block: "nearest" });
    }
  }
  if (complaint) notify(`${words.refused} ${complaint}`);
}

/** As on Discord's desktop client, a message's buttons are locked until the bot has answered. */
async function send(node, request) {
  node.ariaBusy = locksButtons ? "true" : null;
  await interact({ ...request, message: node.dataset.id });
  node.ariaBusy = null;
}

list.addEventListener("click", ({ target }) => {
  const control = target.closest("button");
  const node = target.closest("article");
  if (!control || node.ariaBusy) return;
  const { click, menu, dismiss } = control.dataset;
  if (click !== undefined) {
    send(node, { do: "click", custom_id: click });
  } else if (menu !== undefined) {
    const controls = shown.get(node.dataset.id).message.components.flatMap((row) => row.components);
    const select = controls.find((item) => item.custom_id === menu);
    openMenu(control, select, (values) => send(node, { do: "pick", custom_id: menu, values }));
  } else if (dismiss !== undefined) {
    ask({ do: "dismiss", message: node.dataset.id });
  }
});
