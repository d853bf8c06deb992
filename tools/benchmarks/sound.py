"""What a table's sound costs: python -m tools.benchmarks.sound. Needs the voice extra and libopus.

The baseline is Opus encoding, which discord.py does to every frame whatever made it.
"""

import time
from collections.abc import Callable

import discord

from render.sound import FRAME, RATE, Cue, Library, Mixer, SoundSettings

_FRAMES = 3000
_FRAMES_A_MOVE = 50
_MOVES = (Cue("play", "pair_k"), Cue("bomb", "bomb", important=True), Cue("rocket", "rocket"))


def _report(name: str, work: Callable[[int], object]) -> None:
    start = time.process_time()
    for frame in range(_FRAMES):
        work(frame)
    seconds = (time.process_time() - start) / _FRAMES
    print(f"{name}: {seconds * 1e6:.0f} µs a frame, {seconds * RATE / FRAME:.1%} of a core")


def main() -> None:
    start = time.process_time()
    library = Library.load()
    megabytes = sum(clip.nbytes for clip in library.clips.values()) / 1e6
    print(f"Loading: {time.process_time() - start:.2f} s, {megabytes:.0f} MB")

    mixer, settings = Mixer(library), SoundSettings(True, True, True, "en")
    frames = []

    def mix(frame: int) -> None:
        move, since = divmod(frame, _FRAMES_A_MOVE)
        if not since:
            mixer.update(settings, "calm", [_MOVES[move % len(_MOVES)]])
        frames.append(mixer.read())

    encoder = discord.opus.Encoder()
    _report("Mixing", mix)
    _report("Opus encoding", lambda frame: encoder.encode(frames[frame], FRAME))


if __name__ == "__main__":
    main()
