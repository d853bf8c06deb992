import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast, visitor

import bot.parts  # Its imports define the last kinds of refusal.
import data.locales
from cogs.table.voice import SoundResult
from data.locales import ENGLISH, catalogue, catalogues, source
from landlord.ai.purposes import Purpose
from landlord.ai.reasons import Reason
from landlord.rules import Kind, Refusal
from render.fonts import missing_glyphs

OPTIONAL = {"language-note", "language-note.other"}


class Variables(visitor.Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def messages(code):
    """Each key, with the variables that it uses."""
    entries = FluentParser().parse(source(code)).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = {}
    for entry in (entry for entry in entries if isinstance(entry, ast.Message)):
        assert entry.id.name not in found
        found[entry.id.name] = Variables(entry.value).names
        for attribute in entry.attributes:
            found[f"{entry.id.name}.{attribute.id.name}"] = Variables(attribute.value).names
    return found


def texts(code):
    say = catalogue(code)
    return {key: say(key, **dict.fromkeys(names, 2)) for key, names in messages(code).items()}


def kinds_of(error):
    return {kind for child in error.__subclasses__() for kind in (child, *kinds_of(child))}


@pytest.mark.parametrize("code", catalogues())
def test_a_language_has_every_key_with_the_same_placeholders(code):
    found = messages(code)
    assert {key: found[key] for key in found.keys() - OPTIONAL} == messages(ENGLISH)


@pytest.mark.parametrize("code", catalogues())
def test_the_shipped_fonts_draw_every_text(code):
    assert not missing_glyphs("".join(texts(code).values()).replace("\n", ""))


@pytest.mark.parametrize("code", catalogues())
def test_texts_fit_discords_limits(code):
    for key, text in texts(code).items():
        if re.fullmatch(r"(command|option)-[\w-]+", key):
            assert re.fullmatch(r"[-\w]{1,32}", text), key
            assert text == text.lower(), key
        assert text or key == "language-clients", key
        assert len(text) <= (100 if key.startswith(("command-", "option-")) else 1900), key


@pytest.mark.parametrize("code", catalogues())
def test_typing_a_commands_english_name_finds_it_in_every_language(code):
    for key, name in texts(ENGLISH).items():
        if re.fullmatch(r"command-[\w-]+", key):
            assert catalogue(code)(key).startswith(name), key


def test_every_refusal_reason_and_kind_has_words():
    never_shown = {"bad_record", "daily_played", "wrong_move"}
    codes = {kind.code for kind in kinds_of(Refusal)} - never_shown
    keys = [f"refusal-{code}" for code in codes]
    keys += [f"reason-{reason}" for reason in Reason] + [f"kind-{kind}" for kind in Kind]
    keys += [f"why-{purpose}" for purpose in Purpose]
    keys += [f"sound-{result}" for result in SoundResult]
    assert not set(keys) - set(messages(ENGLISH))


def test_every_key_named_in_the_code_exists():
    root = Path(bot.__file__).parents[1]
    folders = ("cogs", "data", "render", "web")
    paths = [path for name in folders for path in (root / name).rglob("*.py")]
    sources = "".join(path.read_text("utf-8") for path in paths)
    named = set(re.findall(r'\bsay\(\s*"([\w.-]+)"', sources))
    assert len(named) > 100
    assert named - set(messages(ENGLISH)) == OPTIONAL


@pytest.mark.parametrize(
    ("chosen", "client", "code"),
    [
        (None, "zh-CN", "zh-CN"),
        (None, "zh-TW", "zh-TW"),
        (None, "fr", "en"),
        ("yue", "en-US", "yue"),
        ("gone", "zh-CN", "zh-CN"),
    ],
)
def test_the_language_follows_the_client_unless_one_is_chosen(chosen, client, code):
    assert catalogue(chosen, client).code == code


def test_only_cantonese_has_cantonese_words():
    cantonese = set("嘅咗唔冇喺撳")
    assert cantonese <= set("".join(texts("yue").values()))
    assert not cantonese & set("".join(texts("zh-TW").values()))


def test_no_two_languages_claim_one_discord_locale():
    claims = [locale for say in catalogues().values() for locale in say("language-clients").split()]
    assert sorted(claims) == sorted(set(claims))


def test_a_text_that_a_language_lacks_is_shown_in_english(monkeypatch, tmp_path):
    (tmp_path / "en.ftl").write_text("join = Join\nleave = Leave\n")
    (tmp_path / "fr.ftl").write_text("join = Rejoindre\n")
    monkeypatch.setattr(data.locales, "_FOLDER", tmp_path)
    french = catalogues.__wrapped__()["fr"]
    assert (french("join"), french("leave")) == ("Rejoindre", "Leave")
