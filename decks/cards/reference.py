"""The card reference, written from the languages' own grammars and types. No Django."""

import json
import sys
import textwrap
from collections.abc import Iterable, Iterator
from inspect import cleandoc
from itertools import groupby
from typing import Any, get_origin

import msgspec
from msgspec import inspect

from decks.language.base import Card, Language, Node
from decks.language.reading import MAX_CARD_DEPTH, MAX_CARD_VALUES

_LONGEST_INLINE_CHOICE = 6
_INTRODUCTION = f"""\
# Card reference

What rules text can say, and the fields that go beside it. [Writing cards](card-authoring.md)
teaches it. `manage.py card_reference > docs/card-reference.md` writes this page from the grammars.

Each example is one of a kind: its parts combine, and most have other spellings. A slash is a new
line. A field with no default is required. A card may hold {MAX_CARD_VALUES} values, nested
at most {MAX_CARD_DEPTH} levels deep."""


def card_reference(languages: Iterable[Language[Any]]) -> str:
    games = [_Chapter(language) for language in languages]
    common = inspect.type_info(Card)
    assert isinstance(common, inspect.StructType)
    blocks = [
        _INTRODUCTION,
        *(block for game in games for block in game.blocks()),
        "## Every card",
        "`kind` says which kind of card it is. A `key` that is left out is made from the name.",
        games[0].table(common.fields),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


class _Chapter:
    """One game. A type gets its section after the first section that mentions it."""

    def __init__(self, language: Language[Any]) -> None:
        self.language = language
        self.aliases = _aliases(type(language).__module__)
        self.mentioned: dict[str, tuple[inspect.Type, str]] = {}

    def blocks(self) -> Iterator[str]:
        yield f"## {self.language.title}"
        yield from self._wordings()
        yield from self._section(
            "card", inspect.type_info(self.language.card_type), self._left_out()
        )
        done: set[str] = set()
        while pending := [name for name in self.mentioned if name not in done]:
            done.add(pending[0])
            yield from self._section(pending[0], *self.mentioned[pending[0]])
        yield f"### {self.language.title} glossary"
        yield _table(("Word", "Meaning"), self.language.glossary.items())

    def _left_out(self) -> str:
        fields = ", ".join(f"`{field}`" for field in self.language.text_fields)
        return f"Rules text stands for these fields, which `openapi.yaml` describes: {fields}."

    def _wordings(self) -> Iterator[str]:
        if not (grammar := self.language.grammar):
            return
        for section, examples in groupby(grammar.examples, lambda example: example.section):
            yield f"### {self.language.title}: {section.lower()}"
            yield "\n".join(f"- *{e.kind}:* {' / '.join(e.text.splitlines())}" for e in examples)
        words = sorted({word.lower() for word in grammar.vocabulary.values() if word.isalpha()})
        yield f"### {self.language.title}: every word"
        yield _paragraphs(f"{', '.join(words)}.")

    def _section(self, name: str, node: inspect.Type, description: str) -> Iterator[str]:
        yield f"### {self.language.game.title()} {name}"
        yield _paragraphs(description)
        if isinstance(node, inspect.LiteralType):
            yield _paragraphs(f"One of {_choices(node)}.")
        elif isinstance(node, inspect.StructType):
            yield from self._struct(node)
        elif isinstance(node, inspect.UnionType):
            members = [each for each in node.types if isinstance(each, inspect.StructType)]
            if not issubclass(members[0].cls, Card):
                bases = {base: None for each in members for base in each.cls.__mro__[:0:-1]}
                own = [base for base in bases if issubclass(base, Node) and base is not Node]
                yield _paragraphs(" ".join(cleandoc(base.__doc__ or "") for base in own))
            for member in members:
                yield f"#### `{member.tag_field}: {member.tag}`"
                yield from self._struct(member)

    def _struct(self, node: inspect.StructType) -> Iterator[str]:
        yield _paragraphs(cleandoc(node.cls.__doc__ or ""))
        known = (*Card.__struct_fields__, *self.language.text_fields) * issubclass(node.cls, Card)
        if fields := [field for field in node.fields if field.name not in known]:
            yield self.table(fields)

    def table(self, fields: Iterable[inspect.Field]) -> str:
        rows = [(f"`{f.encode_name}`", self._holds(f.type), _default(f)) for f in fields]
        return _table(("Field", "Holds", "Default"), rows)

    def _holds(self, node: inspect.Type, description: str = "") -> str:
        match node:
            case inspect.Metadata():
                described = (node.extra_json_schema or {}).get("description", "")
                return self._holds(node.type, described)
            case inspect.UnionType(includes_none=True):
                rest = tuple(each for each in node.types if not isinstance(each, inspect.NoneType))
                return self._holds(inspect.UnionType(rest) if rest[1:] else rest[0], description)
            case inspect.StructType():
                words = self._link(node.cls.__name__, node)
            case inspect.UnionType():
                words = self._link(self.aliases[_members(node)], node)
            case inspect.LiteralType():
                if len(node.values) > _LONGEST_INLINE_CHOICE and _members(node) in self.aliases:
                    return self._link(self.aliases[_members(node)], node, description)
                words = _choices(node)
            case inspect.VarTupleType():
                size = f"{node.min_length or 0} to {node.max_length}"
                words = f"A list of {size}: {self._holds(node.item_type).rstrip('.')}"
            case _:
                words = _simple(node)
        return f"{words}. {description}" if description else words

    def _link(self, name: str, node: inspect.Type, description: str = "") -> str:
        name = name.lower()
        self.mentioned.setdefault(name, (node, description))
        return f"[{name}](#{self.language.game}-{name})"


def _aliases(package: str) -> dict[tuple[Any, ...], str]:
    """The name that a language's modules give to each union and each choice of words."""
    names: dict[tuple[Any, ...], str] = {}
    for module in sorted(name for name in sys.modules if name.startswith(f"{package}.")):
        for name, value in vars(sys.modules[module]).items():
            if name.istitle() and name.isalpha() and get_origin(value):
                node = inspect.type_info(value)
                node = node.type if isinstance(node, inspect.Metadata) else node
                names.setdefault(_members(node), name)
    return names


def _members(node: inspect.Type) -> tuple[Any, ...]:
    if isinstance(node, inspect.UnionType):
        return tuple(getattr(member, "cls", None) for member in node.types)
    return node.values if isinstance(node, inspect.LiteralType) else ()


def _simple(node: inspect.Type) -> str:
    match node:
        case inspect.IntType():
            return f"{node.ge} to {node.le}"
        case inspect.BoolType():
            return "`true` or `false`"
        case inspect.StrType(pattern=None):
            return f"Up to {node.max_length} characters"
        case inspect.StrType():
            return "A key, such as `gale-wisp`"
    raise NotImplementedError(f"The reference has no words for {node}.")


def _choices(node: inspect.LiteralType) -> str:
    return ", ".join(f"`{value}`" for value in node.values)


def _default(field: inspect.Field) -> str:
    if field.required:
        return ""
    if field.default in (None, (), "", msgspec.NODEFAULT):
        return "None"
    if isinstance(field.default, msgspec.Struct):
        return "Its defaults"
    return f"`{field.default if isinstance(field.default, str) else json.dumps(field.default)}`"


def _table(headings: tuple[str, ...], rows: Iterable[Iterable[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


def _paragraphs(text: str) -> str:
    return "\n\n".join(textwrap.fill(paragraph, 100) for paragraph in text.split("\n\n"))
