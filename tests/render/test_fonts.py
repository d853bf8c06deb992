import json
import random
import shutil
from importlib.resources import files

import pytest
from fontTools.ttLib import TTFont

from render import fonts

FOLDER = files("data") / "fonts"
COVERAGE = json.loads((FOLDER / "coverage.json").read_text("utf-8"))


@pytest.mark.parametrize(
    "name",
    [
        "Łukasz Şığ Čapek Erdős",
        "Nguyễn Thị Hương",
        "Дмитрий Їжак Ελένη",
        "简体中文 廣東話 冇嘅咗唔喺撳",
        "さくら ツ 桜 김민준",
        "محمد پارسا שרה",
        "प्रिया সুমন தமிழ் తెలుగు",
        "สมชาย ລາວ ខ្មែរ မြန်မာ",
        "Արամ ნინო ሰላም",
        "🐉🐯🙂 👍🏽 ❤️ ★ × − … · ꧁༺༻꧂",
    ],
)
def test_common_scripts_are_covered(name):
    assert fonts.missing_glyphs(name) == ""


def test_missing_characters_are_named_once():
    assert fonts.missing_glyphs("a𓀀\n𓀁𓀀") == "𓀀𓀁"


@pytest.mark.parametrize("name", COVERAGE)
def test_the_index_says_what_each_font_holds(name):
    assert set(map(ord, COVERAGE[name])) <= TTFont(FOLDER / name).getBestCmap().keys()
    letters = [character for character in COVERAGE[name] if character.isalpha()]
    for letter in random.Random(0).sample(letters, min(10, len(letters))):
        assert fonts.load(name, 20).getmask(letter).getbbox()


def test_the_check_passes_and_notices_a_damaged_font(tmp_path, monkeypatch):
    fonts.check_fonts()
    copy = shutil.copytree(FOLDER, tmp_path / "fonts")
    (copy / "thai.ttf").write_bytes(b"damaged")
    monkeypatch.setattr(fonts, "_FOLDER", copy)
    with pytest.raises(OSError):
        fonts.check_fonts()
