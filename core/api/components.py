"""msgspec structs as OpenAPI components."""

import enum
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, get_args

import msgspec
from msgspec import inspect

Schema = dict[str, Any]

_used: dict[type, None] = {}
_unions: dict[type, tuple[type, ...]] = {}
_names: dict[type, str] = {}
_prefixed_packages: set[str] = set()
_unprefixed: set[type] = set()


def reference(struct: type) -> Schema:
    """A schema that points at the struct's component, which will be in the document."""
    _used[struct] = None
    return {"$ref": _address(struct)}


def stands_for(base: type, members: Iterable[type], name: str = "") -> None:
    """Describe a tagged base class as the union of these subclasses."""
    _unions[base] = tuple(members)
    if name:
        _names[base] = name


def shared_fields(union: str | None) -> list[str]:
    """The fields that every member of the union of that name has, now and in later releases."""
    bases: list[Any] = [base for base in _unions if _name(base) == union]
    return [field for base in bases for field in base.__struct_encode_fields__]


def prefix_package(package: str, but: Iterable[type] = ()) -> None:
    """Start the names of structs from any package of this name with it, as in `ClamorBoss`."""
    _prefixed_packages.add(package)
    _unprefixed.update(but)


def add_components(result: Schema, **_: Any) -> Schema:
    """A drf-spectacular hook that adds every struct that a route refers to."""
    schemas = result.setdefault("components", {}).setdefault("schemas", {})
    pending, done = list(_used), set()
    while pending:
        if (struct := pending.pop()) not in done:
            done.add(struct)
            if (name := _name(struct)) in schemas:
                raise TypeError(f"Two schema components are named {name}.")
            schemas[name], parts = _describe(struct)
            pending += parts
    result["components"]["schemas"] = dict(sorted(schemas.items()))
    return result


def _name(struct: type) -> str:
    if struct in _unprefixed:
        return struct.__name__
    prefix = "".join(p.title() for p in struct.__module__.split(".") if p in _prefixed_packages)
    return prefix + _names.get(struct, struct.__name__).removeprefix(prefix)


def _address(struct: type) -> str:
    return f"#/components/schemas/{_name(struct)}"


def _describe(struct: Any) -> tuple[Schema, list[type]]:
    """One type's schema, and the types that it refers to."""
    if members := _unions.get(struct):
        by_tag = _by_tag(members)
        tags = {tag: _address(member) for tag, member in by_tag.items()}
        return {
            "oneOf": [{"$ref": address} for address in tags.values()],
            "discriminator": {"propertyName": struct.__struct_config__.tag_field, "mapping": tags},
        }, list(by_tag.values())
    _, described = msgspec.json.schema_components([struct], ref_template="{name}")

    def key(part: type) -> str:
        """msgspec adds the module to names that would clash."""
        short = part.__name__
        return short if short in described else f"{part.__module__}.{part.__qualname__}"

    parts = {key(part): part for part in _named_types(inspect.type_info(struct), set())}
    schema: Schema = _tidied(described[key(struct)], parts) | {"title": _name(struct)}
    if not issubclass(struct, enum.Enum):
        _mark_moments(struct, schema)
    if not issubclass(struct, enum.Enum) and not struct.__struct_config__.forbid_unknown_fields:
        # A struct that is only ever sent has all of its fields, defaults or not.
        schema["required"] = list(schema["properties"])
        for field in schema["properties"].values():
            field.pop("default", None)
    return schema, list(parts.values())


def _by_tag(members: Iterable[Any]) -> dict[str, type]:
    """Two games may use one tag, if it has the same fields in both."""
    by_tag: dict[str, Any] = {}
    for member in members:
        tag = member.__struct_config__.tag
        if by_tag.get(tag, member).__struct_fields__ != member.__struct_fields__:
            raise TypeError(f"Two members of a union have the tag {tag}.")
        by_tag[tag] = member
    return by_tag


def _mark_moments(struct: Any, schema: Schema) -> None:
    """msgspec gives a datetime no format, in case it has no time zone. Ours always have one."""
    for field in msgspec.structs.fields(struct):
        if datetime in (field.type, *get_args(field.type)):
            shape = schema["properties"][field.encode_name]
            for member in shape.get("anyOf", [shape]):
                if member.get("type") == "string":
                    member["format"] = "date-time"


def _named_types(node: object, seen: set[type]) -> Iterator[type]:
    if isinstance(node, inspect.StructType | inspect.EnumType):
        if node.cls in seen:
            return
        seen.add(node.cls)
        yield node.cls
    if isinstance(node, inspect.Type | inspect.Field):
        node = msgspec.structs.astuple(node)
    if isinstance(node, tuple):
        for part in node:
            yield from _named_types(part, seen)


def _tidied(node: Any, parts: dict[str, type]) -> Any:
    """msgspec's JSON Schema, with our names and in the forms that client generators expect."""
    if isinstance(node, list | tuple):
        return [_tidied(part, parts) for part in node]
    if not isinstance(node, dict):
        return node
    tidy = {key: _tidied(value, parts) for key, value in node.items()}
    if "$ref" in tidy:
        tidy["$ref"] = _address(parts[tidy["$ref"]])
    if "discriminator" in tidy:
        tags = tidy["discriminator"]["mapping"]
        tags.update({tag: _address(parts[name]) for tag, name in tags.items()})
        tidy["oneOf"] = tidy.pop("anyOf")
    # Given an object as a default, generators drop the component or write code that is not valid.
    if "$ref" in tidy or "oneOf" in tidy or "anyOf" in tidy:
        tidy = {k: v for k, v in tidy.items() if not (k == "default" and isinstance(v, dict))}
    if isinstance(tidy.get("enum"), list) and all(isinstance(v, str) for v in tidy["enum"]):
        tidy["type"] = "string"
    if tidy.get("items") is False:
        del tidy["items"]
    return tidy
