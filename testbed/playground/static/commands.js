// The bot's slash commands as a flat list, with each subcommand as a command of its own.

import { localised, server } from "./session.js";

const GROUP = 2;

function flatten(item, above) {
  const path = [...above, item];
  const options = item.options ?? [];
  if (options.some(({ type }) => type <= GROUP)) return options.flatMap((sub) => flatten(sub, path));
  return {
    name: path.map(({ name }) => name).join(" "),
    label: path.map((step) => localised(step, "name")).join(" "),
    description: localised(item, "description"),
    options,
  };
}

export const allCommands = () => server.commands.flatMap((command) => flatten(command, []));
export const findCommand = (name) => allCommands().find((command) => command.name === name);
export const commandLabel = (name) => `/${findCommand(name)?.label ?? name}`;
