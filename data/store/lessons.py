"""How far someone has got with the lessons."""

from data.store.database import Database
from data.store.hands import write_deal
from landlord.host.modes.lesson import Lesson
from landlord.host.state.game import BY_PERSON
from landlord.lessons.scripts import LESSONS

_LATEST = """
    SELECT deal, (
        SELECT actor FROM actions WHERE actions.hand_id = hands.id AND actions.seat = results.seat
        ORDER BY number DESC LIMIT 1
    )
    FROM results JOIN hands ON hands.id = results.hand_id
    WHERE user_id = ? AND results.kind = ? ORDER BY results.id DESC LIMIT 1
"""


class LessonStore:
    """Reads it from the hands, since a lesson can end by any kind of move."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, user_id: int, begun: int) -> int:
        """The lesson that was begun last, or the next if its player saw it to the end."""
        finished = (write_deal(LESSONS[begun].start.deal), BY_PERSON)
        latest = await self._database.read(_LATEST, user_id, Lesson.name)
        return (begun + 1) % len(LESSONS) if finished in latest else begun
