"""The rows of controls with which cards are chosen and laid."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from cogs.kit.controls import MAX_OPTIONS, Colour
from cogs.kit.fitting import fits_a_row
from cogs.kit.layout import Component, Rows, in_even_rows
from cogs.play.controls import OneTapButton, PassButton, PlayButton, PlayMenu, RankButton
from data.locales import Catalogue, refusals, words
from landlord.players.selection import Selection, facing, one_tap_plays
from landlord.rules import Play, Refusal, View


@lru_cache(maxsize=16384)
def _rank_button(
    say: Catalogue,
    game_id: int,
    rank: int,
    held: int,
    taken: int,
    is_crowded: bool,
    is_wild: bool,
) -> Component:
    label = RankButton.label_of(say, rank, held, taken, bare=is_crowded, is_wild=is_wild)
    return RankButton(game_id, rank).labelled(label, colour=Colour.BLUE if taken else None)


@dataclass
class CardRows:
    """For one moment of card play, drawn afresh for each selection."""

    _say: Catalogue
    _game_id: int
    _stamp: str
    _view: View
    _plays: Sequence[Play]
    _grouped: bool

    def showing(
        self,
        selection: Selection,
        beside_pass: Sequence[Component],
        in_place_of_pass: Component | None = None,
    ) -> Rows:
        say, view, game_id = self._say, self._view, self._game_id
        play, caption = self._read(selection) if selection.cards else (None, None)
        one_tap = [
            OneTapButton.laying(game_id, self._stamp, each).labelled(
                label, colour=Colour.BLUE if each == play else None
            )
            for each, label in self._one_tap_beside(selection).items()
        ]
        held, taken = view.hand.counts, selection.cards.counts
        draw = partial(_rank_button, say, game_id)
        ranks = [
            [draw(rank, held[rank], taken[rank], is_crowded, rank == view.wild) for rank in row]
            for row, is_crowded in self._rank_rows
        ]
        can_play = view.my_turn and play is not None
        can_pass = view.my_turn and facing(view).standing is not None
        actions = [
            PlayButton(game_id, self._stamp).draw(say, enabled=can_play),
            in_place_of_pass or PassButton(game_id, self._stamp).draw(say, enabled=can_pass),
            *beside_pass,
        ]
        return [one_tap or [self._menu(selection, caption)], *ranks, actions]

    def selection_in_words(self, selection: Selection) -> str | None:
        """For the text, where there is no menu whose caption would name the selection."""
        if not (selection.cards and self._one_tap_beside(selection)):
            return None
        play, caption = self._read(selection)
        return self._say("selected", play=caption) if play else caption

    @cached_property
    def one_tap(self) -> dict[Play, str]:
        """The plays that have a button each, with their labels. Empty where the menu is used."""
        if not self._view.my_turn:
            return {}
        plays, wild = one_tap_plays(self._plays), self._view.wild
        labels = [OneTapButton.label_in_full(self._say, play, wild) for play in plays]
        if self._view.standing and not fits_a_row(labels):
            # Answers are all of one kind, or bombs, so their ranks tell them apart.
            labels = [OneTapButton.label_by_rank(self._say, play, wild) for play in plays]
        return dict(zip(plays, labels, strict=True)) if fits_a_row(labels) else {}

    def _one_tap_beside(self, selection: Selection) -> dict[Play, str]:
        """The buttons give way to the menu if it has other meanings of the selection to offer."""
        choices = selection.choices(self._view) if self.one_tap else []
        return {} if len(choices) > 1 and set(choices) - set(self.one_tap) else self.one_tap

    @cached_property
    def _rank_rows(self) -> list[tuple[list[int], bool]]:
        """The ranks held, in the picture's order, and whether each row is short of room."""
        view, label = self._view, partial(RankButton.label_of, self._say)
        ranks = list(dict.fromkeys(view.fanned(view.hand, grouped=self._grouped)))
        widest = {r: label(r, view.hand.count(r), 1, is_wild=r == view.wild) for r in ranks}
        return [(row, not fits_a_row(widest[rank] for rank in row)) for row in in_even_rows(ranks)]

    def _read(self, selection: Selection) -> tuple[Play | None, str]:
        """The play that the cards make, and its name or else the reason why they make none."""
        say = self._say
        try:
            play = selection.read(self._view)
        except Refusal as refusal:
            cards = words.cards(say, selection.cards, self._view.wild)
            reason = refusals.short_reason(say, refusal)
            reason = reason[:1].upper() + reason[1:]
            return None, say("selected-flawed", cards=cards, reason=reason)
        return play, words.play_as_caption(say, play, self._view.wild)

    def _menu(self, selection: Selection, caption: str | None) -> Component:
        say, count = self._say, len(self._plays)
        plays = selection.menu(self._view, self._plays)
        offered = [PlayMenu.option(say, play, self._view.wild) for play in plays[:MAX_OPTIONS]]
        if caption is None and count > MAX_OPTIONS:
            caption = say("menu-prompt-some", listed=MAX_OPTIONS, count=count)
        elif caption is None:
            caption = say("menu-prompt", count=count) if count else say("menu-empty")
        return PlayMenu.keeping(self._game_id, selection).offering(caption, offered)
