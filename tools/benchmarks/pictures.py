"""CPU time and size of every kind of picture, beside plain Pillow encodings of the same tables.

python -m tools.benchmarks.pictures [--tables 200]
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import chain, zip_longest

import psutil
from PIL import Image

import render
from landlord.rules import SEATS, Deal, Hand, Rules
from render import BoardRow, BoardSection, Effect, Scene, Sitter
from render.drawing.cache import CACHES
from render.drawing.paint import encode
from render.samples import SITTERS, WORDS
from render.table.still import compose
from tools.pictures import gallery

SAMPLE = 40


def person(rng: random.Random) -> Sitter:
    name = "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=rng.randint(4, 14)))
    noise = Image.frombytes("RGB", (16, 16), rng.randbytes(768)).resize((128, 128))
    return Sitter(name.title(), encode(noise, "PNG"), total=rng.randint(-60, 60))


def table_scenes(number: int) -> list[list[Scene]]:
    """Each move's pictures in one hand: three people and the public table, or a solo game."""
    rng = random.Random(number)
    solo = number % 2
    sitters = (person(rng), *SITTERS[1:]) if solo else tuple(person(rng) for _ in SEATS)
    hand = Hand.start(Deal.from_seed(rng.randbytes(32)), Rules())
    moves = []
    while not hand.finished:
        seat = hand.to_act[0]
        hand = hand.apply(seat, rng.choice(hand.view(seat).legal_actions()))
        words = replace(WORDS, headline="Peasants win", caption=f"Hand {number}")
        viewers = [0] if solo else [None, *SEATS]
        shown = words if hand.outcome else WORDS
        moves.append(
            [Scene(hand.view(v), sitters, shown, tracker=True, marks_turn=False) for v in viewers]
        )
    return moves


def strangers(rng: random.Random) -> Callable[[], render.Picture]:
    rows = [
        BoardRow(place, person(rng).name, [str(rng.randrange(top)) for top in (5000, 99, 200)])
        for place in range(1, 11)
    ]
    section = BoardSection("With people", ("Points", "Wins", "Hands"), rows)
    return partial(render.draw_leaderboard, "Leaderboard", "", [section])


def measure(name: str, jobs: Iterable[Callable[[], bytes | render.Picture]]) -> None:
    times, sizes = [], []
    for job in jobs:
        start = time.thread_time()
        made = job()
        times.append((time.thread_time() - start) * 1000)
        sizes.append(len(made if isinstance(made, bytes) else made.data) / 1000)
    p99 = sorted(times)[len(times) * 99 // 100]
    figures = (statistics.median(times), statistics.mean(times), p99)
    cells = [name, f"{len(times):,}", *(f"{figure:.1f}" for figure in figures)]
    print("|", " | ".join(cells), f"| {statistics.median(sizes):.0f} | {max(sizes):.0f} |")


def plain_animation(scene: Scene) -> Callable[[], bytes]:
    """The same frames, already drawn, through Pillow's own animation encoder."""
    first, *rest = gallery.frames(render.draw_effect(scene, Effect.BOMB))
    return partial(encode, first, "WEBP", save_all=True, append_images=rest, method=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    tables = max(1, parser.parse_args().tables)
    # Tables take turns, as they do live, so that the caches are as crowded.
    rounds = zip_longest(*map(table_scenes, range(tables)), fillvalue=list[Scene]())
    scenes = list(chain.from_iterable(chain.from_iterable(rounds)))
    sample = random.Random(0).sample(scenes, min(SAMPLE, len(scenes)))
    process = psutil.Process()
    before, start = process.memory_info().rss, time.thread_time()
    render.warm_up()
    warming = time.thread_time() - start

    print("| Picture | Count | Median ms | Mean ms | p99 ms | Median kB | Most kB |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    measure("Table", (partial(render.draw_table, scene) for scene in scenes))
    grown = process.memory_info().rss - before
    for name, kind, options in (
        ("JPEG 85, 4:4:4", "JPEG", {"quality": 85, "subsampling": 0}),
        ("PNG, level 1", "PNG", {"compress_level": 1}),
    ):
        jobs = (partial(encode, compose(scene), kind, **options) for scene in sample)
        measure(f"Baseline, encoding alone: {name}", jobs)
    shouting = [replace(scene, words=replace(scene.words, effect="Bomb!")) for scene in sample]
    measure("Effect, first use", (partial(render.draw_effect, shouting[0], e) for e in Effect))
    measure("Effect", (partial(render.draw_effect, s, e) for s in shouting for e in Effect))
    measure("Baseline, encoding alone: animated WebP", map(plain_animation, shouting[:5]))
    for name, draw in gallery.SHEETS.items():
        measure(name.title(), [draw] * SAMPLE)
    rng = random.Random(0)
    measure("Leaderboard of ten new names", [strangers(rng) for _ in range(SAMPLE)])
    cached = sum(cache.used_bytes for cache in CACHES)
    print(f"\nWarm-up {warming:.1f} s. Sprites {cached / 1e6:.0f} MB.", end=" ")
    print(f"The process grew by {grown / 1e6:.0f} MB over the tables.")


if __name__ == "__main__":
    main()
