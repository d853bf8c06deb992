"""The message catalogues. A language is `CODE.ftl` here, and in each subject's folder."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Resource

ENGLISH = "en"
_FOLDER = Path(__file__).parent


class Catalogue:
    """One language. Call it with a message's name, or `name.attribute`, and its arguments."""

    def __init__(self, code: str, texts: list[Resource]) -> None:
        self.code = code
        # Discord shows Fluent's direction marks as they are, and they would break its markdown.
        self._bundle = FluentBundle([code, ENGLISH], use_isolating=False)
        for resource in texts:
            self._bundle.add_resource(resource)

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        return _format(self, key, *arguments.items())

    def has(self, name: str) -> bool:
        return self._bundle.has_message(name)

    def format(self, key: str, arguments: dict[str, str | int]) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise errors[0]
        return str(text)


@lru_cache(maxsize=8192)
def _format(catalogue: Catalogue, key: str, *arguments: tuple[str, str | int]) -> str:
    return catalogue.format(key, dict(arguments))


def source(code: str) -> str:
    return "\n".join(file.read_text("utf-8") for file in sorted(_FOLDER.rglob(f"{code}.ftl")))


@cache
def catalogues() -> dict[str, Catalogue]:
    """A text that a language lacks is shown in English."""
    texts = {file.stem: FluentResource(source(file.stem)) for file in sorted(_FOLDER.glob("*.ftl"))}
    return {code: Catalogue(code, [own, texts[ENGLISH]]) for code, own in texts.items()}


@cache
def catalogue(chosen: str | None, discord_locale: str = "") -> Catalogue:
    """The language chosen, or else the one that claims this Discord locale, or else English."""
    known = catalogues()
    claiming = (say for say in known.values() if discord_locale in say("language-clients").split())
    return known.get(chosen or "") or next(claiming, known[ENGLISH])
