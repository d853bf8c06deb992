"""Keeps a right-to-left name from taking the figures and names beside it along."""

import unicodedata

# The mark is for a client that takes a line's direction from its first letter, even if isolated.
OPEN = "\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}"
CLOSE = "\N{POP DIRECTIONAL ISOLATE}"

# Arabic digits are no letters, yet they too reorder what stands between two numbers.
_LEFTWARD = frozenset({"R", "AL", "AN"})
# Marks, embeddings, overrides and isolates. One in a name could reach past the name's end.
_STEERING = dict.fromkeys([0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def isolated(text: str) -> str:
    """Text that reads from left to right needs no marks, and gets none."""
    if text.isascii():
        return text
    text = unmarked(text)
    is_leftward = any(unicodedata.bidirectional(character) in _LEFTWARD for character in text)
    return f"{OPEN}{text}{CLOSE}" if is_leftward else text


def unmarked(text: str) -> str:
    return text.translate(_STEERING)


def is_isolated(text: str) -> bool:
    return text.startswith(OPEN) and text.endswith(CLOSE)
