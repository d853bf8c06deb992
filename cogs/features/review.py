"""`/review`: where a hand was won and lost, and another try from there."""

from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

import render
from cogs import command_text
from cogs.call import Call
from cogs.controls.club import ReplayButton, ReviewButton, TryAgainButton
from cogs.features.history import NoSuchHand, past_hand
from cogs.messages import brief, markdown
from cogs.messages.layout import Layout, Upload, lines, small
from cogs.panels import Panels
from cogs.router import Router
from data.locales import Catalogue, words
from data.store import Store
from data.store.history import PastHand
from landlord.ai import NotReady
from landlord.ai.review import Mistake, review
from landlord.host.ai_runner import AiRunner
from landlord.host.game import BY_PERSON
from landlord.host.host import Host
from landlord.host.modes import PRACTICE
from landlord.host.practice import PastPosition
from render.workers.renderer import Renderer


@dataclass(eq=False)
class ReviewCog(commands.Cog):
    """Has the AI judge a player's moves, and lets them try one again."""

    router: Router
    store: Store
    host: Host
    panels: Panels
    ai: AiRunner
    renderer: Renderer

    async def cog_load(self) -> None:
        self.router.add(TryAgainButton, self._try_again)
        self.router.add(ReviewButton, lambda call, button: self._review(call, button.hand_id))

    @app_commands.command(**command_text.named("review"))
    async def review(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._review_last)

    async def _review_last(self, call: Call) -> None:
        call.defer()
        hands, _ = await self.store.history.page(call.viewer, call.user_id, 0)
        await (
            self._review(call, hands[0].hand_id) if hands else call.tell(call.say("history-none"))
        )

    async def _review(self, call: Call, hand_id: int) -> None:
        call.defer(new_message=True)
        say, past = call.say, await past_hand(self.store, call, hand_id)
        seat = past.seat_of(call.user_id)
        if seat is None:
            return await call.tell(say("review-not-yours"))
        own = [
            (at, hand, move)
            for at, (hand, move) in enumerate(past.hand_log.steps())
            if move.seat == seat
        ]
        decisions = [(hand.view(seat), move.action) for _, hand, move in own]
        by_ai = {index for index, (_, _, move) in enumerate(own) if move.by != BY_PERSON}
        try:
            found = await self.ai.study(
                partial(review, self.ai.brain, decisions, seed=0, excused=by_ai)
            )
        except NotReady:
            return await call.tell(say("review-unavailable"))
        mistakes = found.mistakes
        final = past.hand_log.hand.view(seat)
        assert final.outcome is not None
        curve = [*found.curve, float(final.outcome.scores[seat] > 0)]
        marks = [mistake.index for mistake in mistakes]
        picture = await self.renderer.extra(
            partial(render.draw_win_chart, say("review-chart"), say("review-axis"), curve, marks)
        )
        chances = say("review-curve", chances=" → ".join(map(words.percent, curve)))
        text = lines(
            f"## 🔍 {say('review')}",
            brief.headline(say, final),
            *(_explain(say, past, place, m) for place, m in enumerate(mistakes, 1)),
            None if mistakes else say("review-clean"),
            small(say("review-basis")),
            None if picture else small(chances),
        )
        retries = [
            TryAgainButton(hand_id, own[m.index][0]).labelled(say("try-again", number=place))
            for place, m in enumerate(mistakes, 1)
        ]
        replay = ReplayButton(call.user_id, hand_id, 0, "review").draw(say)
        await call.send(Layout(text, [[*retries, replay]], Upload.of(picture, chances)))
        return None

    async def _try_again(self, call: Call, button: TryAgainButton) -> None:
        past = await past_hand(self.store, call, button.hand_id)
        moves, before = past.hand_log.moves, button.move
        if before >= len(moves) or moves[before].seat != past.seat_of(call.user_id):
            raise NoSuchHand("not this person's decision")
        position, settings = PastPosition(past.hand_log, before), call.preferences.solo
        live = await self.host.open_private(
            PRACTICE, call.person, call.guild_id, settings, position
        )
        await self.panels.open(call, live)


def _explain(say: Catalogue, past: PastHand, place: int, mistake: Mistake) -> str:
    view = mistake.view
    others = (
        f"{words.role_mark(view, seat)} {markdown.short_name(say, past.seats[seat])} {count}"
        for seat, count in enumerate(view.counts)
        if seat != view.seat
    )
    facing = say("review-leading")
    if view.standing and view.standing_seat is not None:
        by = markdown.short_name(say, past.seats[view.standing_seat])
        facing = say("review-facing", play=words.play(say, view.standing), name=by)
    return say(
        "review-mistake",
        number=place,
        decision=mistake.index + 1,
        reason=say(f"reason-{mistake.reason}"),
        hand=words.cards(say, view.hand.by_rank()),
        position=words.SEPARATOR.join([facing, *others]),
        played=words.action(say, mistake.played),
        chance_played=words.percent(mistake.chance_played),
        better=words.action(say, mistake.better),
        chance_better=words.percent(mistake.chance_better),
    )
