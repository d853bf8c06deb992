import itertools

from PIL import Image

from render.drawing.cache import CACHES, SpriteCache


def test_the_least_used_sprites_make_room():
    cache, drawn = SpriteCache(megabytes=0.1), []

    @cache
    def square(name):
        drawn.append(name)
        return Image.new("RGBA", (100, 100))

    for name in "abacab":
        square(name)
    assert drawn == list("abcb")
    assert 80_000 < cache.used_bytes <= 100_000


def test_a_sprite_larger_than_the_cache_is_still_drawn():
    cache = SpriteCache(megabytes=0.001)
    assert cache.get("large", lambda: Image.new("RGBA", (100, 100))).size == (100, 100)
    assert cache.used_bytes == 0


def test_the_sprites_leave_room_for_the_effects_within_60_megabytes():
    megabyte = Image.new("RGBA", (500, 500))
    for cache, key in itertools.product(CACHES, range(100)):
        cache.get(key, lambda: megabyte)
    assert 0 < sum(cache.used_bytes for cache in CACHES) <= 55e6
