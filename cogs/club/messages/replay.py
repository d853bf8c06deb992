"""A finished hand at any of its moves, with every card face up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import render
from cogs.kit.controls import Button
from cogs.kit.layout import Component, Layout, Upload, lines, small
from cogs.table.messages import brief, seat_names, status
from data.locales import Catalogue, words
from data.store.history import PastHand
from landlord.rules import SEATS, Hand, seed_hash
from render import scenes
from render.workers.renderer import Renderer


async def replay_page(
    say: Catalogue,
    renderer: Renderer,
    past: PastHand,
    step: int,
    jump: Callable[[int, str], Button],
    extras: list[Component],
) -> Layout:
    """`jump` makes the button that leads to a step, given also its direction."""
    moves = past.hand_log.moves
    step, last = min(step, len(moves)), len(moves)
    hand = past.hand_log.after_moves(step).hand
    view = hand.view(None)
    scene = scenes.past_scene(say, past.seats, view)
    scene = replace(scene, open_hands=hand.held, open_suits=hand.suits)
    picture = await renderer.extra(partial(render.draw_table, scene))
    latest = say("replay-deal")
    if step:
        mover, action = past.seats[moves[step - 1].seat], moves[step - 1].action
        made = words.action(say, action, past.hand_log.after_moves(step - 1).hand.view(None))
        latest = say("setting", name=seat_names.full(say, mover), value=made)
    heading = say("replay-step", step=step, steps=last, move=latest)
    seeds = lines(
        small(say("seed-hash", hash=seed_hash(past.hand_log.seed))),
        small(say("seed", seed=past.hand_log.seed.hex())),
    )
    if view.outcome:
        # The picture has the cards and the stakes, and every earlier step has the deal's key.
        headline = brief.headline(say, view)
        text = lines(heading, headline, brief.scores(say, past.seats, view))
        full_text = lines(heading, headline, status.result(say, past.seats, view), seeds)
    else:
        text = full_text = lines(heading, _open_hands(say, past, hand), seeds)
    steps = {"first": 0, "previous": max(step - 1, 0), "next": min(step + 1, last), "last": last}
    jumps = [jump(to, name).labelled(say(name), enabled=to != step) for name, to in steps.items()]
    rows = [jumps, extras] if extras else [jumps]
    return Layout(text, rows, Upload.of(picture, scenes.alt_text(say, scene)), full_text)


def _open_hands(say: Catalogue, past: PastHand, hand: Hand) -> str:
    view = hand.view(None)
    held = (
        say(
            "setting",
            name=("👑 " if seat == hand.landlord else "") + seat_names.full(say, past.seats[seat]),
            value=words.hand(say, view, hand.held[seat]),
        )
        for seat in SEATS
    )
    kitty = say("setting", name=say("kitty"), value=words.hand(say, view, hand.deal.kitty))
    return lines(*held, kitty, words.wild_rank(say, view))
