"""Describing a route in the OpenAPI schema."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Any, TypeVar, cast

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request

from core.api import idempotency
from core.api.components import reference
from core.api.errors import Error
from core.api.inputs import ignored_parameters

F = TypeVar("F", bound=Callable[..., Any])

_RETRY_AFTER = OpenApiParameter(
    "Retry-After", int, "header", description="Seconds to wait.", response=[503]
)


def operation(
    name: str,
    *,
    reply: type | None,
    status: int = 200,
    body: type | None = None,
    query: type | None = None,
    headers: Sequence[OpenApiParameter] = (),
    others: Mapping[Any, Any] | None = None,
    text_types: tuple[str, ...] = (),
    creates: bool = False,
    repeatable: bool | None = None,
    first: Callable[[Any], object] | None = None,
) -> Callable[[F], F]:
    """Describe a view's method, whose docstring is the description. `name` is its operation id.

    A route that does not send JSON gives its media types as `text_types`. One that answers 201
    or 202, or says that it `creates`, honours `Idempotency-Key`. A POST that needs no key
    to be safe to send twice is `repeatable`, which tells clients that they may retry it. Any
    other method is, unless it says not. `first` is explained at `idempotency.idempotent`.
    """
    shape = reference(reply) if reply else str if text_types else None
    responses: dict[Any, Any] = {
        (status, *text_types) if text_types else status: OpenApiResponse(shape, "Done."),
        **(others or {}),
        "4XX": OpenApiResponse(reference(Error), "Refused. Nothing was changed."),
        503: OpenApiResponse(reference(Error), "Unavailable. The call may have taken effect."),
        "5XX": OpenApiResponse(reference(Error), "The server failed."),
    }
    creates = creates or status in (201, 202)
    headers = [*headers, idempotency.HEADER] if creates else headers
    describe = extend_schema(
        operation_id=name,
        summary=name.replace("_", " ").capitalize(),
        request=body,
        parameters=[*([query] if query else []), *headers, _RETRY_AFTER],
        responses=responses,
        extensions=None if repeatable is None else {"x-repeatable": repeatable},
    )

    def decorate(method: F) -> F:
        answer = idempotency.idempotent(method, first) if creates else method
        return describe(cast(F, _with_warnings(answer, query)))

    return decorate


def _with_warnings(method: Callable[..., Any], query: type | None) -> Callable[..., Any]:
    @wraps(method)
    def answer(view: Any, request: Request, *args: Any, **kwargs: Any) -> Any:
        response = method(view, request, *args, **kwargs)
        if request.META.get("QUERY_STRING") and (warning := ignored_parameters(query, request)):
            response["Warning"] = warning
        return response

    return answer
