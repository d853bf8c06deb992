"""Pictures that are yet to be drawn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any

from render import Picture
from render.workers.renderer import Renderer

Drawing = Coroutine[Any, Any, Picture | None]


class Wanted(ABC):
    """The picture that a live message should have. By default it is a still, and cannot wait."""

    turn = ""
    """Its animation is played once for each of these."""
    is_fleeting = False
    """Whether another is about to follow."""
    is_being_read = False
    """Whether its reader is about to act, so that a late animation would interrupt them."""

    @property
    @abstractmethod
    def scene(self) -> object:
        """Equal for two pictures only if they look the same."""

    @abstractmethod
    def described(self) -> str: ...

    @abstractmethod
    def still(self, renderer: Renderer, *, urgent: bool) -> Drawing: ...

    def animation(self, renderer: Renderer) -> Drawing | None:
        return None

    def adds_nothing_to(self, shown: object) -> bool:
        """Whether the text tells all that the scene which is shown lacks."""
        return False

    def can_wait_behind(self, shown: object, *, is_busy: bool) -> bool:
        """Whether a later picture may show this one's moves together with its own."""
        return False


@dataclass(frozen=True)
class Sheet(Wanted):
    """A picture other than a table's. Its alt text tells it from any other."""

    alt_text: str
    draw: Callable[[], Picture] = field(compare=False)

    @property
    def scene(self) -> object:
        return self

    def described(self) -> str:
        return self.alt_text

    def still(self, renderer: Renderer, *, urgent: bool) -> Drawing:
        return renderer.extra(self.draw)
