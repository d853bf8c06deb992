// The tab's socket: events come in, and each request gets one answer.

import { byId } from "./dom.js";
import { addressOf, words } from "./session.js";

const waiting = new Map();
let socket;
let nextId = 0;

export function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

export function connect(handlers) {
  socket = new WebSocket(`ws://${location.host}/socket${addressOf({})}`);
  socket.onmessage = ({ data }) => {
    const event = JSON.parse(data);
    if (event.type !== "answer") return handlers[event.type](event);
    if (event.wordsKey) event.error = words[event.wordsKey];
    waiting.get(event.id)?.(event);
    waiting.delete(event.id);
  };
  socket.onclose = () => {
    for (const answer of waiting.values()) answer({ error: words.stopped });
    waiting.clear();
    notify(words.stopped);
    setTimeout(connect, 2000, handlers);
  };
}

/** Resolves to the answer, which has `error` if the request came to nothing. */
export function ask(request) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ error: words.stopped });
  const id = nextId++;
  socket.send(JSON.stringify({ ...request, id }));
  return new Promise((resolve) => waiting.set(id, resolve));
}
