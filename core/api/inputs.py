"""Checking what a request sends. Serializers here only read; replies are msgspec structs."""

from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import quote

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail
from rest_framework.request import Request

from core.web.streams.views import LONGEST_WAIT_SECONDS


class Body(serializers.Serializer[None]):
    """A JSON object. A field that it does not know is an error, since it is usually a typo."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [n for n in data if n not in self.fields]):
            detail = ErrorDetail(f"Not a field. Use: {', '.join(self.fields)}.", "unknown_field")
            raise serializers.ValidationError({name[:80]: [detail] for name in unknown})
        return super().to_internal_value(data)

    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        return validated(cls, request.data)


class Query(serializers.Serializer[None]):
    """A query string. An empty value is the same as none."""

    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        if not request.META.get("QUERY_STRING"):
            return dict(_defaults(cls))
        return validated(cls, {k: v for k, v in request.query_params.dict().items() if v})


class Line(serializers.CharField):
    """One line of a person's text, such as a name or a title."""

    default_error_messages = {"not_one_line": "Write one line, with no control characters."}

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        if any(c < " " or "\x7f" <= c <= "\x9f" or c in "\u2028\u2029" for c in text):
            self.fail("not_one_line")
        return text


class Choice(serializers.ChoiceField):
    """A choice whose error lists the choices."""

    def __init__(self, choices: Any, **options: Any) -> None:
        names = list(choices)
        message = f"Choose from: {', '.join(map(str, names))}."
        super().__init__(names, error_messages={"invalid_choice": message}, **options)


def wait_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=0, max_value=LONGEST_WAIT_SECONDS, default=0, help_text=help_text
    )


def ignored_parameters(kind: type | None, request: Request) -> str | None:
    """A `Warning` header, if the query has names that `kind` does not. Usually they are typos."""
    known = _reader(kind).fields if kind else {}
    unknown = [quote(name[:40], safe="") for name in request.query_params if name not in known]
    if not unknown:
        return None
    advice = f"Use: {', '.join(known)}." if known else "This route takes none."
    return f'299 - "Unknown query parameters were ignored: {", ".join(unknown[:5])}. {advice}"'


def validated(kind: type[serializers.Serializer[None]], data: Any) -> dict[str, Any]:
    """Raises DRF's `ValidationError`."""
    if type(data) is dict:
        return dict(_reader(kind).run_validation(data))
    serializer = kind(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


@cache
def _defaults(kind: type[Query]) -> dict[str, Any]:
    return validated(kind, {})


@cache
def _reader(kind: type[serializers.Serializer[None]]) -> serializers.Serializer[None]:
    """Shared by all requests, since making a serializer copies each of its fields."""
    return kind()
