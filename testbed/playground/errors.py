"""Discord's refusals, by its own error codes."""

from typing import Any

_KNOWN = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10011: (404, "Unknown Role"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    10070: (404, "Unknown Guild Scheduled Event"),
    30038: (400, "Maximum number of uncompleted guild scheduled events reached (100)"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON."),
    160005: (403, "Thread is locked"),
    180000: (400, "Cannot update a finished event"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}


class ApiError(Exception):
    """Raised while a request is handled, this becomes its answer."""

    def __init__(self, status: int, message: str, code: int = 0, **extra: Any) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.body = {"message": message, "code": code, **extra}
        self.headers: dict[str, str] = {}

    @classmethod
    def of(cls, code: int, detail: str = "") -> "ApiError":
        status, message = _KNOWN[code]
        return cls(status, f"{message}: {detail}" if detail else message, code)

    @classmethod
    def rate_limited(cls, retry_after: float, *, is_global: bool = False) -> "ApiError":
        error = cls(429, "You are being rate limited.", retry_after=retry_after)
        error.body["global"] = is_global
        error.headers = {
            "Retry-After": str(int(retry_after) + 1),
            "X-RateLimit-Scope": "global" if is_global else "user",
        }
        if is_global:
            error.headers["X-RateLimit-Global"] = "true"
        return error
