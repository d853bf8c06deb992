"""The buttons that lead into the lessons, through them and out."""

from cogs.kit.controls import Button, Colour
from cogs.play.controls import TurnButton


class LearnButton(Button, name="learn", emoji="🎓"):
    """Does what `/learn` does."""


class NextLessonButton(TurnButton, name="next-lesson", colour=Colour.GREEN):
    """Deals the lesson after this one."""


class FirstHandButton(Button, name="first-hand", colour=Colour.GREEN):
    """Starts a solo game against Easy."""
