"""A review's pages: one for each mistake, and one for the chart."""

from dataclasses import dataclass
from functools import partial

import render
from cogs.club.controls import ReplayButton, ReviewPageButton, TryAgainButton
from cogs.kit.controls import Colour
from cogs.kit.layout import Layout, Rows, lines, small
from cogs.kit.pictures import Sheet
from cogs.table.messages import brief
from data.locales import Catalogue, words
from data.locales.words import SEPARATOR
from data.store.history import PastHand
from landlord.ai.review import Mistake, Review
from landlord.ai.wilds import plan_in
from landlord.host.state.counting import Part
from landlord.rules import Action, Phase, Play, View
from render import scenes
from render.sheets.choices import Choice, draw_choices

_NAME_IN_A_PICTURE = 10


@dataclass(frozen=True, slots=True)
class ReviewPages:
    """One seat's review of a past hand. The chart's page comes after the mistakes'."""

    say: Catalogue
    past: PastHand
    seat: int
    review: Review

    def page(self, index: int) -> tuple[Layout, Sheet]:
        """Its picture is yet to be drawn, and the picture's alt text can stand in for it."""
        say, mistakes = self.say, self.review.mistakes
        index = min(index, len(mistakes))
        heading = brief.headline(say, self._final_view)
        if index < len(mistakes):
            text, sheet = self._advice(index), self._choices(mistakes[index])
        else:
            heading = lines(f"## 🔍 {say('review')}", heading)
            text, sheet = self._summary(), self._chart()
        return Layout(lines(heading, text), self._rows(index)), sheet

    @property
    def _final_view(self) -> View:
        return self.past.hand_log.hand.view(self.seat)

    def _summary(self) -> str:
        say, mistakes = self.say, self.review.mistakes
        by_ai = self.past.hand_log.part_of(self.seat) is Part.ABSENT
        return lines(
            *(self._verdict(index) for index in range(len(mistakes))),
            say("review-by-ai") if by_ai else None if mistakes else say("review-clean"),
            small(say("review-basis")),
        )

    def _verdict(self, index: int) -> str:
        say, mistake = self.say, self.review.mistakes[index]
        kinds = {
            name: say(f"kind-{move.kind}") if isinstance(move, Play) else ""
            for name, move in (("played", mistake.played), ("better", mistake.better))
        }
        reason = say(f"reason-{mistake.reason}", **kinds)
        return say("review-verdict", number=index + 1, when=self._when(mistake.view), reason=reason)

    def _advice(self, index: int) -> str:
        say, mistake = self.say, self.review.mistakes[index]
        moves = (mistake.played, mistake.better)
        played, better = (words.move_in_short(say, move, mistake.view) for move in moves)
        points = f"{mistake.points_lost:.{0 if mistake.points_lost >= 10 else 1}f}"
        advice = say("review-advice", played=played, better=better, points=points)
        return lines(self._verdict(index), advice)

    def _when(self, view: View) -> str:
        """Turns count from the player's first with cards, passes included."""
        if view.phase is not Phase.PLAYING:
            return self.say(f"review-{view.phase}")
        return self.say("review-turn", turn=len(view.moves_of(self.seat)) + 1)

    def _position(self, view: View) -> str:
        say, seats = self.say, self.past.seats
        names = [words.shortened(words.bare_name(say, seat), _NAME_IN_A_PICTURE) for seat in seats]
        others = [seat for seat in range(len(seats)) if seat != self.seat]
        if view.phase is Phase.BIDDING:
            bids = ((seat, words.bid_of(say, view, seat)) for seat in others)
            return SEPARATOR.join(
                say("setting", name=names[s], value=bid) for s, bid in bids if bid
            )
        marked = {seat: f"{words.role_mark(view, seat)} {names[seat]}" for seat in others}
        facts = [say("seat-count", name=marked[seat], count=view.counts[seat]) for seat in others]
        if view.standing and view.standing_seat is not None:
            play = words.play_in_short(say, view.standing, view.wild)
            facts.insert(0, say("review-facing", play=play, name=names[view.standing_seat]))
        elif view.phase is Phase.PLAYING:
            facts.insert(0, say("review-leading"))
        return SEPARATOR.join(facts)

    def _choices(self, mistake: Mistake) -> Sheet:
        say, view = self.say, mistake.view
        moves = (mistake.played, mistake.better)
        played = self._figures(view, mistake.points_played, mistake.chance_played)
        better = self._figures(view, mistake.points_better, mistake.chance_better)
        choices = (
            self._choice(say("review-played"), played, view, mistake.played),
            self._choice(say("review-better"), better, view, mistake.better),
        )
        title, position = self._when(view), self._position(view)
        facts = [title, position]
        for choice, move in zip(choices, moves, strict=True):
            facts.append(say("setting", name=choice.heading, value=words.action(say, move, view)))
            left = words.hand(say, view, choice.left)
            facts += [choice.figures, say("setting", name=choice.left_caption, value=left)]
        fixed, held = scenes.fixed_words(say), view.suits.held[self.seat]
        draw = partial(draw_choices, title, position, choices, fixed, view.wild, held)
        return Sheet(SEPARATOR.join(filter(None, facts)), draw)

    def _figures(self, view: View, points: float, chance: float) -> str:
        score = self.say("review-points", points=f"{points:+z.1f}")
        if view.phase is not Phase.PLAYING:  # A bid or a double is made for the stake alone.
            return score
        return SEPARATOR.join([score, self.say("review-chance", chance=words.percent(chance))])

    def _choice(self, heading: str, figures: str, view: View, move: Action) -> Choice:
        say, left = self.say, view.hand - move.cards if isinstance(move, Play) else view.hand
        shown = move if isinstance(move, Play) else words.action(say, move, view)
        leaves = say("review-leaves", plays=plan_in(view, left).turns)
        return Choice(heading, figures, shown, left, leaves)

    def _chart(self) -> Sheet:
        say, final = self.say, self._final_view
        assert final.outcome is not None
        calls = len(self.review.curve) - len(final.moves_of(self.seat))
        curve = [*self.review.curve[calls:], float(final.outcome.scores[self.seat] > 0)]
        marks = [m.index - calls if m.index >= calls else None for m in self.review.mistakes]
        draw = partial(render.draw_win_chart, say("review-chart"), say("review-axis"), curve, marks)
        return Sheet(say("review-curve", chances=" → ".join(map(words.percent, curve))), draw)

    def _rows(self, shown: int) -> Rows:
        say, hand_log, mistakes = self.say, self.past.hand_log, self.review.mistakes
        person = self.past.seats[self.seat].person
        assert person is not None
        actions = [ReplayButton(person.id, hand_log.id, 0, "review").draw(say)]
        if not mistakes:
            return [actions]
        if shown < len(mistakes):
            own = [at for at, move in enumerate(hand_log.moves) if move.seat == self.seat]
            again = TryAgainButton(hand_log.id, own[mistakes[shown].index])
            actions.insert(0, again.labelled(say("try-again", number=shown + 1)))
        labels = [*(f"#{number}" for number in range(1, len(mistakes) + 1)), say("review-overview")]
        tabs = [
            ReviewPageButton(hand_log.id, index).labelled(
                label, colour=Colour.BLUE if index == shown else None
            )
            for index, label in enumerate(labels)
        ]
        return [tabs, actions]
