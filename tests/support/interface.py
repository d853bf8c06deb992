"""What programs may rely on, as plain data. Run it in a release's checkout to record that one."""

import dataclasses
import enum
import importlib
import inspect
import json

import typer

MODULES = ("landlord.rules", "landlord.rules.typed", "landlord.ai", "landlord.ai.review")
MODULES += ("render", "render.sound")


def exports():
    """Each exported name and its public members, with their parameters if they can be called."""
    found = {}
    for module in map(importlib.import_module, MODULES):
        for name in getattr(module, "__all__", None) or _defined_in(module):
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            found[path] = _parameters(value)
            for member in _members(value) if inspect.isclass(value) else ():
                found[f"{path}.{member}"] = _parameters(getattr(value, member, None))
    return found


def command_line():
    from bot.cli import app

    commands = typer.main.get_command(app).commands
    return sorted(
        f"{name} {flag} {parameter.default if flag.startswith('-') else ''}".strip()
        for name, command in commands.items()
        for parameter in command.params
        for flag in parameter.opts
    ) + sorted(commands)


def settings():
    from bot.settings import Settings

    fields = Settings.model_fields.items()
    return sorted(field.validation_alias or f"DOUDIZHU_{name.upper()}" for name, field in fields)


def _defined_in(module):
    own = (n for n, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__)
    return [name for name in own if not name.startswith("_")]


def _members(kind):
    if issubclass(kind, enum.Enum):
        return list(kind.__members__)
    fields = [f.name for f in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    return [name for name in dict.fromkeys([*fields, *vars(kind)]) if not name.startswith("_")]


def _parameters(value):
    """As "name", with "*" before one that needs its keyword and "=" after one that is optional."""
    is_plain_class = inspect.isclass(value) and "__init__" in vars(value)
    if not (inspect.isfunction(value) or inspect.ismethod(value) or is_plain_class):
        return []
    return [
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in inspect.signature(value).parameters.values()
    ]


if __name__ == "__main__":
    recorded = {"exports": exports(), "command_line": command_line(), "settings": settings()}
    print(json.dumps(recorded))
