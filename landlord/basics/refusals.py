"""Saying no. `code` is the name used in verdicts and message catalogues."""

from typing import ClassVar, Self

from landlord.basics.wording import Wording


class Refusal(ValueError):
    """Something that was asked for is not allowed. `code` names the reason."""

    code: ClassVar[str]
    detail = ""
    """Names a closer wording, which is an attribute of the code's text."""

    def about(self, detail: str) -> Self:
        self.detail = detail
        return self

    @property
    def wording(self) -> Wording:
        key = f"refusal-{self.code}"
        return Wording(f"{key}.{self.detail}" if self.detail else key)


class Stale(Refusal):
    """The action was meant for a turn that has gone."""

    code = "stale"


class NotSaved(Refusal):
    """The store could not take the change, so it did not happen."""

    code = "not_saved"


class Superseded(Stale):
    """The store holds a newer state of this table, written by another process."""
