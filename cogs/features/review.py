"""`/review`: where a hand was won and lost, and another try from there."""

from functools import partial

import discord
from discord import app_commands

import render
from cogs import command_text
from cogs.call import Call
from cogs.features.feature import Feature
from cogs.features.history import NoSuchHand, past_hand
from cogs.messages import status, words
from cogs.messages.layout import Colour, Layout, Upload, button, lines, route, small
from cogs.router import Router, number
from data.locales import Catalogue
from data.store.history import PastHand
from landlord.ai import NotReady
from landlord.ai.review import Mistake, review
from landlord.host.game import BY_PERSON
from landlord.host.modes import PRACTICE
from landlord.host.practice import PastPosition


class Reviews(Feature):
    def add_routes(self, router: Router) -> None:
        router.add("review", self._review, number)
        router.add("retry", self._try_again, number, number)

    @app_commands.command(**command_text.named("review"))
    async def review(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._review_last)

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
        ai = self.services.ai
        by_ai = {index for index, (_, _, move) in enumerate(own) if move.by != BY_PERSON}
        try:
            found = await ai.study(partial(review, ai.brain, decisions, seed=0, excused=by_ai))
        except NotReady:
            return await call.tell(say("review-unavailable"))
        mistakes = found.mistakes
        final = past.hand_log.hand.view(seat)
        assert final.outcome is not None
        curve = [*found.curve, float(final.outcome.scores[seat] > 0)]
        picture = await self.services.renderer.extra(
            partial(
                render.draw_win_chart,
                *(say("review-chart"), say("review-axis"), curve, [m.index for m in mistakes]),
            )
        )
        chances = say("review-curve", chances=" → ".join(map(words.percent, curve)))
        text = lines(
            f"## 🔍 {say('review')}",
            f"{status.headline(say, final)} · {words.signed(final.outcome.scores[seat])}",
            *(_explain(say, past, place, m) for place, m in enumerate(mistakes, 1)),
            None if mistakes else say("review-clean"),
            small(say("review-basis")),
            None if picture else small(chances),
        )
        retries = [
            button(
                say("try-again", number=place),
                route("retry", hand_id, own[m.index][0]),
                Colour.GREEN,
            )
            for place, m in enumerate(mistakes, 1)
        ]
        replay = button(say("replay"), route("replay", call.user_id, hand_id, 0, "review"))
        await call.send(Layout(text, [[*retries, replay]], Upload.of(picture, chances)))
        return None

    async def _try_again(self, call: Call, hand_id: int, before: int) -> None:
        past = await past_hand(self.store, call, hand_id)
        moves = past.hand_log.moves
        if before >= len(moves) or moves[before].seat != past.seat_of(call.user_id):
            raise NoSuchHand("not this person's decision")
        live = await self.host.open_private(
            PRACTICE,
            call.person,
            call.guild_id,
            call.preferences.solo,
            PastPosition(past.hand_log, before),
        )
        await self.panels.open(call, live)


def _explain(say: Catalogue, past: PastHand, place: int, mistake: Mistake) -> str:
    view = mistake.view
    others = (
        f"{words.role_mark(view, seat)} {words.name(say, past.seats[seat], 16)} {count}"
        for seat, count in enumerate(view.counts)
        if seat != view.seat
    )
    facing = say("review-leading")
    if view.standing and view.standing_seat is not None:
        by = words.name(say, past.seats[view.standing_seat], 16)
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
