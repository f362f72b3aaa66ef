"""Describing a route in the OpenAPI schema."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiResponse, extend_schema

from config.api.components import reference
from config.api.errors import Error

F = TypeVar("F", bound=Callable[..., Any])


def operation(
    name: str,
    *,
    reply: type | None,
    status: int = 200,
    body: type | None = None,
    query: type | None = None,
    others: Mapping[Any, Any] | None = None,
    text_types: tuple[str, ...] = (),
) -> Callable[[F], F]:
    """Describe a view's method, whose docstring is the description. `name` is its operation id.

    A route that sends text, and not a struct, gives its media types as `text_types`.
    """
    shape = str if text_types else reply and reference(reply)
    responses: dict[Any, Any] = {
        (status, *text_types) if text_types else status: OpenApiResponse(shape, "Done."),
        **(others or {}),
        "4XX": OpenApiResponse(reference(Error), "Refused. Nothing was changed."),
        "5XX": OpenApiResponse(reference(Error), "The server failed or is unavailable."),
    }
    return extend_schema(
        operation_id=name,
        summary=name.replace("_", " ").capitalize(),
        request=body,
        parameters=[query] if query else [],
        responses=responses,
    )
