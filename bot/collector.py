"""Spares the garbage collector most of its work, whose pauses hold up every table."""

import gc

from landlord.host.ai_runner import AiRunner

# Clicks leave almost no cycles, so a collection every 700 objects finds nothing.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


async def settle(ai: AiRunner) -> None:
    """Once the AI has loaded, the libraries' objects need never be walked again."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    await ai.warmed()
    gc.collect()
    gc.freeze()
