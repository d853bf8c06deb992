from dataclasses import fields
from enum import StrEnum
from importlib import import_module

import pytest

from bot.parts import FEATURES
from cogs.club.controls import TryAgainButton
from cogs.kit.controls import Button, Control
from cogs.play.controls import OneTapButton, PlayButton, RankButton
from cogs.puzzle.controls import StepButton
from cogs.settings.controls import SettingControl
from cogs.table.turn_controls import BidButton
from data.locales import catalogues
from landlord.rules import Cards, Kind

for feature in FEATURES:
    import_module(f"cogs.{feature}.wiring")


def kinds_of(parent):
    return {kind for child in parent.__subclasses__() for kind in (child, *kinds_of(child))}


def example(kind):
    def value(field):
        if isinstance(field.type, type) and issubclass(field.type, StrEnum):
            return next(iter(field.type))
        return {"cards": Cards.parse("33"), "kind": Kind.PAIR}.get(field.name) or {
            str: "next",
            bool: True,
        }.get(field.type, 2)

    return kind(*map(value, fields(kind)))


@pytest.mark.parametrize("kind", sorted((k for k in kinds_of(Control) if k.name), key=str))
def test_a_control_reads_its_own_id_and_has_a_label_in_every_language(kind):
    control = example(kind)
    assert kind.read(control.custom_id) == control
    labelled_when_drawn = (
        BidButton,
        RankButton,
        OneTapButton,
        SettingControl,
        TryAgainButton,
        StepButton,
    )
    if issubclass(kind, Button) and not issubclass(kind, labelled_when_drawn):
        assert all(0 < len(control.label(say)) <= 80 for say in catalogues().values())


@pytest.mark.parametrize(
    "custom_id",
    ["rank:1", "rank:1:2:3", "rank:1:15", "rank:-1:2", f"rank:{2**63}:2", "rank:x:2", "hint:1:2"],
)
def test_an_id_that_does_not_fit_is_refused(custom_id):
    with pytest.raises(ValueError):
        RankButton.read(custom_id)


def test_play_names_no_cards():
    assert PlayButton(7, "1.2").custom_id == "play:7:1.2"
