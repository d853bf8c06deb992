"""Reviews of finished hands, each worked out once."""

from functools import partial

from landlord.ai.review import Review, review
from landlord.basics.once import Once
from landlord.host.ai_runner import AiRunner
from landlord.host.state.game import BY_PERSON, HandLog

_KEPT = 128


class Reviews:
    """Keeps the latest, and lets all who ask for one that is under way wait for it."""

    def __init__(self, ai: AiRunner) -> None:
        self._ai = ai
        self._once = Once[Review](_KEPT)

    async def of(self, hand_log: HandLog, seat: int) -> Review:
        """Raises `NotReady` if the AI's model could not be started."""
        return await self._once.get((hand_log.id, seat), partial(self._judge, hand_log, seat))

    async def _judge(self, hand_log: HandLog, seat: int) -> Review:
        own = [(hand, move) for hand, move in hand_log.steps() if move.seat == seat]
        decisions = [(hand.view(seat), move.action) for hand, move in own]
        by_ai = {index for index, (_, move) in enumerate(own) if move.by != BY_PERSON}
        judge = partial(review, self._ai.brain, decisions, seed=0, excused=by_ai)
        return await self._ai.study(judge)
