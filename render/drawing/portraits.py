"""The round picture of whoever sits in a seat: an avatar, a mascot or an initial."""

import io
import zlib

from PIL import Image, ImageOps

from render.drawing import icons, theme
from render.drawing.cache import PORTRAITS
from render.drawing.paint import put, rounded_mask, wash
from render.drawing.runs import drawable
from render.drawing.text import label
from render.scene import Sitter

SIZE = 80

_MASCOTS = {
    "long": ("🐲", ("#ffe9a8", "#e9773c")),
    "hu": ("🐯", ("#9fd8ff", "#3b62c9")),
    "xiong": ("🐼", ("#c9f2b8", "#3f9c52")),
}
_BACKDROPS = (
    ("#f2767c", "#b32c4d"),
    ("#6fa8f5", "#3351b5"),
    ("#b58af2", "#6a3cb8"),
    ("#f5a353", "#c4551b"),
    ("#ee86c3", "#a83283"),
    ("#52bfd9", "#1f6b9c"),
)
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_MOST_PIXELS = 1024 * 1024


def _decoded(avatar: bytes) -> Image.Image | None:
    try:
        with Image.open(io.BytesIO(avatar), formats=_FORMATS) as image:
            if image.width * image.height > _MOST_PIXELS:
                return None
            return ImageOps.fit(image.convert("RGBA"), (SIZE, SIZE), Image.Resampling.LANCZOS)
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return None


def initial(name: str) -> str:
    text = drawable(name)
    return next((character for character in text if character.isalnum()), text[:1] or "🙂").upper()


def _draw(sitter: Sitter) -> Image.Image:
    backdrop = _BACKDROPS[zlib.crc32(sitter.name.encode(errors="replace")) % len(_BACKDROPS)]
    if sitter.mascot:
        character, backdrop = _MASCOTS[sitter.mascot]
        subject = icons.art(character, round(SIZE * 0.86))
    elif sitter.avatar and (avatar := _decoded(sitter.avatar)):
        subject = avatar
    else:
        subject = label(initial(sitter.name), SIZE // 2, theme.WHITE)
    image = wash((SIZE, SIZE), backdrop)
    put(image, subject, SIZE / 2, SIZE / 2, "mm")
    if sitter.away:
        image = Image.blend(image.convert("L").convert("RGBA"), wash(image.size, theme.NIGHT), 0.4)
    image.putalpha(rounded_mask(image.size, SIZE / 2))
    return image


def portrait(sitter: Sitter) -> Image.Image:
    # Keyed by the file's hash, so that the cache does not keep every avatar's file alive.
    key = (sitter.name, hash(sitter.avatar), sitter.mascot, sitter.away)
    return PORTRAITS.get(key, lambda: _draw(sitter))
