"""A voice connection that records in place of sending, and a way to find a clip in the record."""

from contextvars import copy_context
from functools import cache, partial, partialmethod

import discord
import numpy as np

from render.sound import FRAME, RATE, Library, SoundSettings

ALL_ON = SoundSettings(music=True, voice=True, effects=True, language="en")

shipped_library = cache(Library.load)


def record(source, seconds):
    """Read frames as the voice thread would, without waiting. Gives rows of left and right."""
    frames = [source.read() for _ in range(round(seconds * RATE / FRAME))]
    assert {len(frame) for frame in frames} == {discord.opus.Encoder.FRAME_SIZE}
    return np.frombuffer(b"".join(frames), "<i2").reshape(-1, 2).astype(float)


def find(clip, recording):
    """The second at which the clip fits the recording best, and its gain there: 1 is as stored."""
    clip, recording = clip.mean(axis=1), recording.mean(axis=1)
    size = 1 << (len(clip) + len(recording)).bit_length()
    spectrum = np.fft.rfft(recording, size) * np.fft.rfft(clip, size).conj()
    gains = np.fft.irfft(spectrum)[: len(recording)] / (clip @ clip)
    return gains.argmax() / RATE, gains.max()


class FakeVoiceClient(discord.VoiceProtocol):
    """Goes through discord.py's own `connect`, which allows one connection a server."""

    source = after = None
    connected = False

    async def connect(self, **options):
        self.connected = True

    async def disconnect(self, *, force):
        self.connected = False
        self.cleanup()
        self.stop()

    async def on_voice_state_update(self, data):
        pass

    def play(self, source, *, after):
        assert self.connected and self.source is None
        # In the bot's context, since simcord gives any other the machine's own clock.
        self.source, self.after = source, partial(copy_context().run, after)

    def stop(self, error=None):
        after, self.after = self.after, None
        if after:
            after(error)

    def record(self, seconds):
        assert self.connected
        return record(self.source, seconds)


def fake_voice(monkeypatch):
    """From now on `guild.voice_client` is a FakeVoiceClient, and libopus need not be there."""
    connect = partialmethod(discord.abc.Connectable.connect, cls=FakeVoiceClient)
    monkeypatch.setattr(discord.abc.Connectable, "connect", connect)
    monkeypatch.setattr(discord.opus.Encoder, "get_opus_version", lambda: "libopus")
    monkeypatch.setattr(Library, "load", shipped_library)
