"""Whether a running bot is well. `doudizhu status` and the metrics port both go by this."""

from pathlib import Path

from bot.client import DouDizhuBot
from bot.compiling import BotBrain
from bot.report import State
from data.store import room


def health(bot: DouDizhuBot) -> dict[str, bool]:
    """All but the first two are listed only when they fail, so a healthy answer never changes."""
    parts, brain = bot.parts, bot.parts.ai.brain
    is_there, is_full = _look_at(bot.settings.database)
    others = {
        "disk": is_full,
        "backups": bot.chores.backups.failure is not None,
        "pictures": parts.renderer.supervisor.failing,
        "ai": isinstance(brain, BotBrain) and brain.failing,
    }
    return {
        "gateway": bot.online.is_set() and not any(s.is_closed() for s in bot.shards.values()),
        "database": is_there and parts.store.database.is_well,
        **{name: False for name, failing in others.items() if failing},
    }


def state_of(bot: DouDizhuBot) -> State:
    return State(
        "serving" if bot.online.is_set() else "connecting",
        len(bot.parts.host.tables),
        [name for name, is_well in health(bot).items() if not is_well],
        bot.chores.backups.failure,
    )


def _look_at(database: Path) -> tuple[bool, bool]:
    """Whether it is there, and whether its disk is full. A write may not find out for hours."""
    try:
        return True, room.is_full_beside(database.resolve(strict=True))
    except OSError:
        return False, False
