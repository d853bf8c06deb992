"""`doudizhu solve`."""

import json
import re
import signal
import unicodedata
from typing import Annotated

import typer

from bot.commands import streams
from bot.errors import OperatorError
from landlord.rules import Cards, Play, Wings

TABLE_BITS = 22


def _read(name: str, text: str) -> Cards:
    """The notation of records, in either case, with 10 for T and any spaces or commas."""
    plain = unicodedata.normalize("NFKC", text).upper().replace("10", "T")
    try:
        return Cards.parse(re.sub(r"[\s,、]", "", plain))
    except ValueError as error:
        raise OperatorError(f"{name} is no hand: {error}.") from None


def solve(
    mine: Annotated[str, typer.Argument(help="The leader's cards, from 3456789TJQKA2BR.")],
    theirs: Annotated[str, typer.Argument(help="The other player's cards.")],
    wings: Wings = Wings.LOOSE,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """List every lead that wins a two-handed ending, with the cards face up."""
    from landlord.puzzles.ending import Ending, ImpossibleHands

    streams.require_output()
    try:
        ending = Ending.checked(_read("MINE", mine), _read("THEIRS", theirs), wings)
    except ImpossibleHands as error:
        raise OperatorError(f"These hands are impossible: {error}.") from None
    from landlord.puzzles.solver import OutOfBudget, Solver

    # Python's own handler of Ctrl-C would wait for the compiled search to end.
    handler = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        moves = Solver(wings, table_bits=TABLE_BITS).winning_moves(ending)
    except OutOfBudget as error:
        raise OperatorError(f"This ending is past the solver's budget: {error}.") from None
    finally:
        signal.signal(signal.SIGINT, handler)
    leads = {move.cards for move in moves if isinstance(move, Play)}
    wins = [str(cards) for cards in sorted(leads, key=list)]
    if as_json:
        streams.print_line(json.dumps({"wins": wins}))
    else:
        streams.print_line(f"Leads that win: {' '.join(wins)}" if wins else "No lead wins.")
