"""The buttons on a manager's page of the event."""

from cogs.kit.controls import Button, Colour


class AnnounceButton(Button, name="event-announce"):
    """Tells the event's channel when the next one is."""


class StopButton(Button, name="event-stop"):
    """Asks whether to stop holding the event."""


class StopNowButton(Button, name="event-stop-now", colour=Colour.RED):
    """Answers that with yes."""


class KeepButton(Button, name="event-keep"):
    """Answers that with no."""


class NoMentionButton(Button, name="event-no-mention"):
    """Stops mentioning a role when entries open."""


class NoRoleButton(Button, name="event-no-role"):
    """Stops giving the champion a role."""
