"""Cut the fonts and emoji in data/fonts from Debian's font packages.

apt-get install fonts-lato fonts-roboto-slab fonts-noto-{core,cjk,color-emoji}
python -m tools.pictures.build_fonts
"""

import argparse
import io
import json
import logging
import unicodedata
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

DATA = Path(__file__).resolve().parents[2] / "data"

# Drawn large: the mascots, the Landlord's crown and the effects.
ARTWORK = "🐲🐯👑💣💥🚀✈☁🌸🏆"
EMOJI_SIZE = 40
EMOJI_STRIKE = 109
SKIN_TONES = range(0x1F3FB, 0x1F400)
FLAG_LETTERS = range(0x1F1E6, 0x1F200)
SC_FACE = 2


def span(*ranges: tuple[int, int]) -> frozenset[int]:
    return frozenset(code for first, last in ranges for code in range(first, last + 1))


def charset(codec: str, first: int, last: int) -> frozenset[int]:
    """The characters that a two-byte legacy encoding keeps between two of its codes."""
    found: set[int] = set()
    for code in range(first, last + 1):
        text = code.to_bytes(2, "big").decode(codec, "ignore")
        if len(text) == 1 and not text.isascii():
            found.add(ord(text))
    return frozenset(found)


def east_asian() -> frozenset[int]:
    catalogues = "".join(path.read_text("utf-8") for path in (DATA / "locales").rglob("*.ftl"))
    return (
        charset("gb2312", 0xA1A1, 0xF7FE)
        | charset("big5", 0xA140, 0xC67E)
        | charset("big5", 0xC940, 0xF9D5)
        | charset("big5hkscs", 0x8740, 0xA0FE) & span((0x3400, 0x9FFF))
        | charset("euc_jp", 0xA1A1, 0xCFD3)
        | charset("euc_kr", 0xA1A1, 0xC8FE)
        | span((0x3000, 0x312F), (0x3131, 0x3163), (0xFF01, 0xFF9F))
        | frozenset(map(ord, catalogues + "冇佢啲喺嘅咗嚟哋嘢噉丶丨丿乄灬亗喆堃昇淼鑫垚犇玥珺翀"))
    )


@dataclass(frozen=True)
class Cut:
    """One shipped font: its source, and the characters to keep."""

    name: str
    source: str
    wanted: frozenset[int]
    face: int = 0


SCRIPTS = {
    "Arabic": span((0x0600, 0x06FF), (0xFB50, 0xFBFF), (0xFE70, 0xFEFC)),
    "Armenian": span((0x0530, 0x058F)),
    "Bengali": span((0x0980, 0x09FF)),
    "Devanagari": span((0x0900, 0x097F)),
    "Ethiopic": span((0x1200, 0x137F)),
    "Georgian": span((0x10A0, 0x10FF)),
    "Gujarati": span((0x0A80, 0x0AFF)),
    "Gurmukhi": span((0x0A00, 0x0A7F)),
    "Hebrew": span((0x0590, 0x05FF)),
    "Kannada": span((0x0C80, 0x0CFF)),
    "Khmer": span((0x1780, 0x17FF)),
    "Lao": span((0x0E80, 0x0EFF)),
    "Malayalam": span((0x0D00, 0x0D7F)),
    "Myanmar": span((0x1000, 0x109F)),
    "Sinhala": span((0x0D80, 0x0DFF)),
    "Tamil": span((0x0B80, 0x0BFF)),
    "Telugu": span((0x0C00, 0x0C7F)),
    "Thai": span((0x0E00, 0x0E7F)),
}


def cuts() -> list[Cut]:
    """In the order that a character is looked for."""
    alphabets = span((0x20, 0x52F), (0x1D00, 0x1D7F), (0x1E00, 0x1EFF), (0x2010, 0x2212))
    return [
        Cut("text.ttf", "Lato-Black.ttf", alphabets),
        Cut("cjk.otf", "NotoSansCJK-Bold.ttc", east_asian(), SC_FACE),
        *(
            Cut(f"{script.lower()}.ttf", f"NotoSans{script}-Bold.ttf", codes)
            for script, codes in SCRIPTS.items()
        ),
        Cut("symbols.ttf", "NotoSansSymbols2-Regular.ttf", span((0x25A0, 0x27BF))),
        # Popular as ornaments round a name: ꧁ ꧂ ༺ ༻
        Cut("javanese.ttf", "NotoSansJavanese-Bold.ttf", span((0xA9C1, 0xA9C2))),
        Cut("tibetan.ttf", "NotoSerifTibetan-Bold.ttf", span((0x0F3A, 0x0F3D))),
        Cut("cards.otf", "RobotoSlab-Bold.otf", span((0x20, 0x7E))),
    ]


def cut_font(cut: Cut, source: Path, target: Path) -> str:
    """Write the subset and return the characters that it holds."""
    font = TTFont(source, fontNumber=cut.face, recalcTimestamp=False)
    kept = sorted(cut.wanted & font.getBestCmap().keys())
    options = subset.Options(hinting=False, notdef_outline=False, name_IDs=[0, 1, 2, 4, 6, 13, 14])
    if cut.face == SC_FACE:
        # Vertical and regional forms would add half as much again.
        options.layout_features = []
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=kept)
    subsetter.subset(font)
    # The Open Font License keeps a font's own name for its unmodified form.
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = f"Doudizhu-{target.stem}"
    if "glyf" in font:
        # FreeType runs its slow automatic hinter on a font that declares no instructions.
        font["maxp"].maxSizeOfInstructions = 1
    font.save(target)
    return "".join(map(chr, kept))


def emoji_files(source: Path) -> Iterable[tuple[str, bytes]]:
    font = ImageFont.truetype(source, EMOJI_STRIKE, layout_engine=ImageFont.Layout.BASIC)
    for code in sorted(TTFont(source).getBestCmap()):
        is_modifier = code in SKIN_TONES or code in FLAG_LETTERS
        if code < 0x2300 or is_modifier or unicodedata.category(chr(code))[0] in "MP":
            continue
        image = Image.new("RGBA", (136, 136))
        ImageDraw.Draw(image).text((0, 4), chr(code), font=font, embedded_color=True)
        if image.getbbox() is None:
            continue
        large = chr(code) in ARTWORK
        if not large:
            image = image.resize((EMOJI_SIZE, EMOJI_SIZE), Image.Resampling.LANCZOS)
        encoded = io.BytesIO()
        image.save(encoded, "WEBP", quality=95 if large else 70, alpha_quality=100 if large else 50)
        yield f"{code:x}.webp", encoded.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sources", type=Path, default=Path("/usr/share/fonts"))
    sources = parser.parse_args().sources
    logging.getLogger("fontTools").setLevel(logging.ERROR)

    def find(name: str) -> Path:
        path: Path | None = next(sources.rglob(name), None)
        if path is None:
            parser.error(f"{name} is not under {sources}; install the packages named in --help")
        return path

    folder = DATA / "fonts"
    coverage = {cut.name: cut_font(cut, find(cut.source), folder / cut.name) for cut in cuts()}
    index = json.dumps(coverage, ensure_ascii=False, indent=0)
    (folder / "coverage.json").write_text(index + "\n", "utf-8")
    with zipfile.ZipFile(folder / "emoji.zip", "w") as archive:
        for name, data in emoji_files(find("NotoColorEmoji.ttf")):
            archive.writestr(zipfile.ZipInfo(name), data)
    total = sum(path.stat().st_size for path in folder.iterdir())
    print(f"{sum(map(len, coverage.values())):,} characters, {total / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
