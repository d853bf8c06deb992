"""The buttons of a home's standing message. Each feature routes its own."""

from cogs.kit.controls import Button, Colour


class HomeButton(Button):
    """Its answer is always a new message, so the standing one is never taken over."""

    opens_panel = True


class HomePlayButton(HomeButton, name="home-play", emoji="👥", colour=Colour.GREEN):
    """As `/play`."""


class HomeSoloButton(HomeButton, name="home-solo", emoji="🤖", colour=Colour.BLUE):
    """As `/solo`."""


class HomeDailyButton(HomeButton, name="home-daily", emoji="📅"):
    """As `/daily`."""


class HomePuzzleButton(HomeButton, name="home-puzzle", emoji="🧩"):
    """As `/puzzle`."""


class HomeLearnButton(HomeButton, name="home-learn", emoji="🎓"):
    """As `/learn`."""
