"""For a few minutes, Discord answers a post that repeats a nonce with the first message."""

import hashlib

_LONGEST = 25


def nonce_for(*facts: object) -> str:
    """The same after a restart, unlike the one that the library would choose."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:_LONGEST]
