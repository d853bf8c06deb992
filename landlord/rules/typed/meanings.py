"""The plays that a typed text may mean, where cards can have more than one reading."""

from collections.abc import Sequence
from dataclasses import dataclass

from landlord.rules.cards import DECK, TWO, Cards
from landlord.rules.plays import SHAPES, Kind, Play, Wings, choose_play, read_play, readings
from landlord.rules.typed.cards import Taken, take
from landlord.rules.typed.chat import without_chat
from landlord.rules.typed.grammar import Phrase
from landlord.rules.typed.kinds import read_named
from landlord.rules.typed.refusals import MAX_TEXT_LENGTH, CardsNotHeld, TextTooLong
from landlord.rules.typed.vocabulary import ANY_WILD, fold, is_pass
from landlord.rules.wild_plays import meanings


@dataclass(frozen=True, slots=True)
class Meanings:
    """What a text comes to in one hand. With no cards it is a pass."""

    cards: Cards
    allowed: Sequence[Play] = ()
    """The cards' plays that the text does not rule out. None only if the cards make none."""
    stated: Sequence[Play] = ()
    """Those of them that its runs, wings, stars and name point to, or else all."""
    certain: Sequence[Play] = ()
    """Those of these that take no guess at which cards are meant, or at what a wild one is for."""
    is_named: bool = False
    """Whether the text names their kind."""


def halves(text: str, wild: int | None) -> tuple[str, str | None]:
    """The cards and their meaning, of "499=999". Any other text is all cards."""
    at = -1 if wild is None else fold(text).find("=")
    return (text, None) if at < 0 else (text[:at], text[at + 1 :])


def read_meanings(text: str, hand: Cards, wild: int | None, wings: Wings) -> Meanings:
    """Raises `UnreadableCards`, or `NotAPlay` for a meaning that the cards cannot have."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TextTooLong
    text = without_chat(text)
    if is_pass(text):
        return Meanings(Cards())
    held, meant = halves(text, wild)
    phrase, kinds, is_guess = read_named(held, wild)
    taken = take(phrase, hand, wild, may_fill=meant is None)
    if meant is not None:
        phrase, kinds_meant, _ = read_named(meant, wild)
        taken, kinds = taken._replace(means=take(phrase, DECK, wild).means), kinds_meant or kinds
    elif kinds == (Kind.SOFT_BOMB,) and wild is not None and not taken.cards.count(wild):
        taken, is_guess = _softened(taken, hand, wild), True

    cards, means, lacking = taken
    own_rank = Cards.of(rank for rank in means if rank == wild and meant is None)
    options = meanings(cards, wild, wings)
    allowed = [
        play
        for play in options
        if (play.kind in kinds or not kinds)
        and (_has_room(play, means - own_rank) if own_rank else _is_reading(play, means, wings))
    ]
    if lacking and not allowed:
        raise CardsNotHeld(lacking)
    if meant is not None or (phrase.starred and options and not allowed):
        # The referee says why the cards cannot have this meaning, if they cannot.
        read_play(cards, None, wings, wild=wild, means=means)
    if options:
        choose_play(allowed, cards, None, kinds[0] if kinds else None)

    stated = _with_body(allowed, phrase)
    stated = [play for play in stated if play.kind in kinds[:1]] or stated
    # "999 with a wild" may be a bomb, and whoever types "499" may not know that the 4 is wild.
    is_guess |= bool(lacking) or (ANY_WILD in phrase.ranks and len(stated) < len(allowed))
    knows = bool(kinds or phrase.starred or ANY_WILD in phrase.ranks) or meant is not None
    certain = [play for play in stated if not is_guess and (knows or play.means is None)]
    return Meanings(cards, allowed, stated, certain, bool(kinds))


def _softened(bomb: Taken, hand: Cards, wild: int) -> Taken:
    """A soft bomb was asked for by four natural cards."""
    card = Cards.of([wild])
    if not hand.holds(card):
        raise CardsNotHeld(card)
    return bomb._replace(cards=Cards.of(list(bomb.cards)[1:]) + card)


def _is_reading(play: Play, means: Cards, wings: Wings) -> bool:
    """Wings may stand for several things, so a play is known by its body."""
    return any(
        other.body == play.body and other.is_bomb == play.is_bomb
        for other in readings(means, wings)
    )


def _has_room(play: Play, fixed: Cards) -> bool:
    """Whether these cards can all be in the play, with other wild cards making up the rest."""
    rest = fixed - (fixed & play.body)
    in_pairs = play.wings and SHAPES[play.kind].wing_width == 2
    return len(rest) + (sum(n % 2 for n in rest.counts) if in_pairs else 0) <= len(play.wings)


def _with_body(plays: list[Play], phrase: Phrase) -> list[Play]:
    """Those with the body that the phrase sets apart, if it does and there are any."""
    ranks, size = phrase.ranks, phrase.wings_at
    # The bot writes "4★ 5 6 7 8" for the straight from 4, but "5 6 7 8 4★" only lists cards.
    is_laid_out = phrase.starred and list(ranks) == sorted(ranks)
    said = ranks[:size] if size or is_laid_out else phrase.in_runs
    body = Cards.of(rank for rank in said if rank <= TWO)
    sized = [play for play in plays if size in (None, len(play.body))]
    return [play for play in sized if play.body.holds(body)] or sized or plays
