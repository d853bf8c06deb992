"""A seat's plate: portrait, name, role, card count and score."""

from PIL import Image

from render.drawing import cards, icons, portraits, theme
from render.drawing.cache import ARTWORK, LABELS
from render.drawing.paint import haloed, put, slab
from render.drawing.text import LIKE_A_NAME, label, pill, signed
from render.scene import Scene

RING = portraits.SIZE + 8
DETAILS = 216
FEW_CARDS = 2
_COUNTER = cards.CardSize(42, 50, 0, 0)


@ARTWORK
def _ring(lit: bool) -> Image.Image:
    if not lit:
        return haloed(slab((RING - 2, RING - 2), RING, ("#e6f2ee", "#7fa39d")), 5, "#00000080", 1)
    glow = haloed(slab((RING + 4, RING + 4), RING, theme.GOLD_LEAF), 12, "#ffdf70")
    return Image.alpha_composite(glow, glow)


@ARTWORK
def _crown() -> Image.Image:
    tilted = icons.art("👑", 88).rotate(24, Image.Resampling.BICUBIC, expand=True).reduce(2)
    return haloed(tilted, 3, "#000000a0", 1)


@ARTWORK
def _hat() -> Image.Image:
    return icons.straw_hat(100).rotate(24, Image.Resampling.BICUBIC).reduce(2)


@LABELS
def _counter(count: int) -> Image.Image:
    image = cards.back(_COUNTER, theme.LACQUER if count <= FEW_CARDS else theme.SAPPHIRE).copy()
    put(image, label(str(count), 27, outline="#00000060"), image.width / 2, image.height / 2, "mm")
    return image


def _short(total: int) -> str:
    """At most five characters, to fit under a portrait."""
    if abs(total) < 10_000:
        return signed(total).replace(",", "")
    thousands = round(total / 1000)
    return f"{signed(thousands)}k" if abs(thousands) < 1000 else f"{signed(round(total / 1e6))}M"


def draw_portrait(canvas: Image.Image, scene: Scene, seat: int, x: int, y: int) -> None:
    view, sitter = scene.view, scene.sitters[seat]
    won = view.outcome is not None and view.same_side(seat, view.outcome.winner)
    put(canvas, _ring(won or (scene.marks_turn and seat in view.to_act)), x, y, "mm")
    put(canvas, portraits.portrait(sitter), x, y, "mm")
    if view.landlord is not None:
        put(canvas, _crown() if seat == view.landlord else _hat(), x - 26, y - 36, "mm")
    if sitter.away:
        put(canvas, pill(scene.words.auto, 21, theme.BROWN, theme.CREAM, RING), x, y, "mm")
    if any(other.total for other in scene.sitters):
        colour = theme.GOLD if sitter.total >= 0 else theme.ICE
        total = pill(_short(sitter.total), 21, colour, theme.NIGHT, RING + 8, "#4d6f72")
        put(canvas, total, x, y + 36, "mm")


def _badges(scene: Scene, seat: int) -> list[Image.Image]:
    """What follows a name, nearest the portrait first."""
    view, words = scene.view, scene.words
    if view.outcome:
        score = view.outcome.scores[seat]
        first = label(_short(score), 38, theme.GOLD_LEAF if score > 0 else theme.ICE, 104)
    else:
        first = _counter(view.counts[seat])
    found = [first]
    if view.doubles and view.doubles[seat] and not view.outcome:
        found.append(pill(f"×{2 ** view.doubles[seat]}", 21, theme.WHITE, theme.LACQUER))
    if view.landlord is not None:
        room = DETAILS - sum(badge.width + 4 for badge in found)
        if seat == view.landlord:
            found.insert(1, pill(words.landlord, 22, theme.BROWN, theme.GOLD_LEAF, room))
        else:
            found.insert(1, pill(words.peasant, 22, "#0c3d2b", theme.JADE, room))
    return found


def draw_details(
    canvas: Image.Image, scene: Scene, seat: int, x: int, y: int, leftward: bool = False
) -> None:
    """The name above the badges, running away from (x, y) for at most `DETAILS`."""
    anchor, direction = ("rm", -1) if leftward else ("lm", 1)
    # One sprite serves a name in every seat and picture, so hundreds of tables fit the cache.
    name = label(scene.sitters[seat].name, 28, theme.WHITE, DETAILS - 2, shrink=LIKE_A_NAME)
    put(canvas, name, x + 2 * direction, y - 26, anchor)
    for badge in _badges(scene, seat):
        put(canvas, badge, x, y + 18, anchor)
        x += direction * (badge.width + 4)
