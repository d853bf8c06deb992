"""python -m tools.sounds synthesise | speak | check. The speech models load only when needed."""

from pathlib import Path
from typing import Annotated

import numpy as np
import soundfile
import typer

from render.sound import RATE, Library
from render.sound.library import FULL_SCALE, SHIPPED
from tools.sounds.script import LANGUAGES, lines
from tools.sounds.signals import Signal

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

Languages = Annotated[list[str] | None, typer.Option("--language", help="Default: all.")]
Names = Annotated[list[str] | None, typer.Option("--clip", help="Default: all.")]


@app.command()
def synthesise() -> None:
    """Build the music and the effects."""
    from tools.sounds.effects import effects
    from tools.sounds.music import pieces

    for folder, clips in (("music", pieces()), ("effects", effects())):
        for name, signal in clips.items():
            _write(f"{folder}/{name}", signal)


@app.command()
def speak(voices: Path, languages: Languages = None, names: Names = None) -> None:
    """Build the call-outs. VOICES is the folder of Kokoro's voice files."""
    from tools.sounds.kokoro import Kokoro
    from tools.sounds.speech import say

    script = {language: _script(language, names) for language in languages or LANGUAGES}
    model = Kokoro(voices)
    for language, texts in script.items():
        for name, text in texts.items():
            _write(f"voice/{language}/{name}", say(model, language, text))


@app.command()
def check(languages: Languages = None, names: Names = None, recordings: Path | None = None) -> None:
    """Transcribe the call-outs, or your own recordings of them, and list those misheard."""
    from tools.sounds.check import Listener

    script = {language: _script(language, names) for language in languages or LANGUAGES}
    library, listener = Library.load(recordings), Listener()
    for language, texts in script.items():
        clips = {name: library.speech(language, name).mean(axis=1) / FULL_SCALE for name in texts}
        hearings = list(listener.check(language, clips))
        misheard = [hearing for hearing in hearings if hearing.heard != hearing.said]
        for hearing in misheard:
            print(f"  {hearing.name}: {' '.join(hearing.said)} -> {' '.join(hearing.heard)}")
        right = sum(hearing.right for hearing in hearings)
        said = sum(len(hearing.said) for hearing in hearings)
        print(
            f"{language}: {len(hearings) - len(misheard)} of {len(hearings)} clips, "
            f"{right} of {said} words or syllables"
        )


def _script(language: str, names: list[str] | None) -> dict[str, str]:
    if language not in LANGUAGES:
        raise typer.BadParameter(f"the languages are {', '.join(LANGUAGES)}")
    texts = lines(language)
    if unknown := sorted(set(names or ()) - texts.keys()):
        raise typer.BadParameter(f"no call-out is named {', '.join(unknown)}")
    return {name: texts[name] for name in names or texts}


def _write(name: str, signal: Signal) -> None:
    path = SHIPPED / f"{name}.ogg"
    path.parent.mkdir(parents=True, exist_ok=True)
    channels = signal.size // len(signal)
    with soundfile.SoundFile(path, "w", RATE, channels, "VORBIS", compression_level=0.5) as file:
        # libsndfile's Vorbis encoder overflows the stack when handed much at once.
        for block in np.array_split(signal, len(signal) // RATE + 1):
            file.write(block)
    print(f"{name}: {len(signal) / RATE:.2f} s")


app()
