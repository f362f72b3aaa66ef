from typing import Any

import httpx

from bellpost.generated.types import FieldError, Prompt


class BellpostError(Exception):
    """`code` is stable and for programs; `detail` is for people."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(f"{detail} ({code})")
        self.code = code
        self.detail = detail


class Unreachable(BellpostError):
    """No reply came, so the call may or may not have been carried out."""

    def __init__(self, server: str, cause: Exception) -> None:
        reason = str(cause).rstrip(".") or type(cause).__name__
        super().__init__("unreachable", f"There is no answer from {server}: {reason}.")


class ApiError(BellpostError):
    """The server's refusal. `errors` lists what is wrong with each field."""

    def __init__(self, status: int, body: dict[str, Any], retry_after: float | None = None) -> None:
        super().__init__(body["code"], body["detail"])
        self.status = status
        self.errors: list[FieldError] = body.get("errors", [])
        self.retry_after = retry_after


class StalePrompt(ApiError):
    """The prompt that was answered is not open. `prompt` is the one that is, if any."""

    def __init__(self, status: int, body: dict[str, Any]) -> None:
        super().__init__(status, body)
        self.prompt: Prompt | None = body["prompt"]


def error_of(response: httpx.Response) -> ApiError:
    try:
        body = response.json()
    except ValueError:
        body = None
    if not (isinstance(body, dict) and {"code", "detail"} <= body.keys()):
        return unexpected(response)
    if response.status_code == 409 and "prompt" in body:
        return StalePrompt(response.status_code, body)
    return ApiError(response.status_code, body, _retry_after(response))


def unexpected(response: httpx.Response) -> ApiError:
    """A proxy's page, a redirect, or a site that is not Bellpost."""
    where = response.headers.get("Location")
    detail = f"{response.url} answered {response.status_code}" + (
        f", and points to {where}." if where else ", and not as Bellpost does."
    )
    body = {"code": "unexpected_reply", "detail": detail}
    return ApiError(response.status_code, body, _retry_after(response))


def _retry_after(response: httpx.Response) -> float | None:
    seconds = response.headers.get("Retry-After", "")
    return float(seconds) if seconds.isdecimal() else None
