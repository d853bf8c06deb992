"""`doudizhu`, with room in each limit that a busy machine can overrun by itself.

Time cannot be slowed across processes. The limits themselves are tested within one.
"""

from unittest.mock import patch

import testbed.bench.measure  # noqa: F401 (It sleeps out the deadline, so it keeps the real one.)
from bot.cli import main

SECONDS = 60
LIMITS = {
    "bot.connection.PATIENCE": SECONDS,
    "bot.report.PATIENCE": SECONDS,
    "bot.shutdown.GRACE": SECONDS,
    "landlord.basics.load._OVERLOADED_SECONDS": SECONDS,
    "render.workers.supervisor._ANSWER_SECONDS": SECONDS,
    "render.workers.supervisor._START_SECONDS": 5 * SECONDS,
    "testbed.bench.process._BOT": ("tests.support.patient", "run"),
    "testbed.playground.client.DEADLINE": SECONDS,
    "testbed.playground.routes.DEADLINE": SECONDS,
}

if __name__ == "__main__":
    for name, value in LIMITS.items():
        patch(name, value).start()
    main()
