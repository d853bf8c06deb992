"""Sprite caches, bounded in bytes and safe to use from several threads."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, ParamSpec

from cachetools import LRUCache
from PIL import Image

P = ParamSpec("P")

MEGABYTE = 1_000_000
# The key, the image's Python objects and the cache's own links.
_ENTRY_OVERHEAD = 1_000


def _weight(image: Image.Image) -> int:
    return _ENTRY_OVERHEAD + image.width * image.height * (1 if image.mode == "L" else 4)


class SpriteCache:
    """Images handed out are shared between threads: copy one before drawing on it."""

    def __init__(self, megabytes: float) -> None:
        self._images: LRUCache[Hashable, Image.Image] = LRUCache(megabytes * MEGABYTE, _weight)
        self._lock = threading.Lock()

    @property
    def used_bytes(self) -> float:
        return self._images.currsize

    def get(self, key: Hashable, draw: Callable[[], Image.Image]) -> Image.Image:
        with self._lock:
            image = self._images.get(key)
        if image is None:
            # Drawn outside the lock: sprites are made of sprites, and drawing twice is harmless.
            image = draw()
            if _weight(image) <= self._images.maxsize:
                with self._lock:
                    self._images[key] = image
        return image

    def __call__(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """Remember a function's sprites by its arguments."""

        def remembered(*args: Any, **kwargs: Any) -> Image.Image:
            return self.get((draw, args, *kwargs.items()), lambda: draw(*args, **kwargs))

        return remembered


# Apart, so that a crowd of new names and faces cannot push out the cards.
ARTWORK = SpriteCache(26)
LABELS = SpriteCache(16)
PORTRAITS = SpriteCache(12)
CACHES = (ARTWORK, LABELS, PORTRAITS)
