"""The message catalogues: one Fluent file a language, found by looking in this folder."""

from functools import cache, lru_cache
from importlib import resources

from fluent.runtime import FluentBundle, FluentResource

ENGLISH = "en"


class Catalogue:
    """One language. Call it with a message's name, or `name.attribute`, and its arguments."""

    def __init__(self, code: str, source: str) -> None:
        self.code = code
        # Discord shows Fluent's direction marks as they are, and they would break its markdown.
        self._bundle = FluentBundle([code, ENGLISH], use_isolating=False)
        self._bundle.add_resource(FluentResource(source))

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


@cache
def catalogues() -> dict[str, Catalogue]:
    files = sorted(resources.files(__package__).iterdir(), key=lambda file: file.name)
    sources = {f.name[:-4]: f.read_text("utf-8") for f in files if f.name.endswith(".ftl")}
    return {code: Catalogue(code, source) for code, source in sources.items()}


@cache
def catalogue(chosen: str | None, discord_locale: str = "") -> Catalogue:
    """The language chosen, or else the one that claims this Discord locale, or else English."""
    known = catalogues()
    claiming = (say for say in known.values() if discord_locale in say("language-clients").split())
    return known.get(chosen or "") or next(claiming, known[ENGLISH])
