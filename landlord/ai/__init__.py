"""Computer players. A seat's view goes in and an action comes out."""

from landlord.ai.brain import Brain, Idea, NotReady
from landlord.ai.options import Level, Objective

__all__ = ["Brain", "Idea", "Level", "NotReady", "Objective"]
