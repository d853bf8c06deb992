"""The one kind of failure that the command line reports without a traceback."""


class OperatorError(Exception):
    """Something the operator can mend. Its text is one plain sentence that says how."""
