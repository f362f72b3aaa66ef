"""The kinds of frame at which a match can be paused, read from the types of each game's state.

A kind is a record that a state may hold, a choice of one of a record's words, or a prompt.
"""

from msgspec import Struct, inspect

from games.registry import GAMES

PROMPTS = {
    "clamor": "mulligan bottom main respond target divide sacrifice attack block block_boss "
    "pay ascendant discard choose step",
    "clash": "turn action offer place pay target gang channel push guard split "
    "hunger arrival discard march ability mulligan",
}
"""`step` is the game's own step. Playing the fixtures on fails if it meets a kind not listed."""

NEVER_PAUSED_AT = {
    "Outcome",
    "ClamorState.phase=between_turns",
    "ClamorState.phase=healing",
    "ClamorState.phase=first_untap",
}


def inner_types(node):
    """Those that a container or a union holds."""
    for holder in ("type", "item_type", "value_type", "types", "item_types"):
        inner = getattr(node, holder, ())
        yield from inner if isinstance(inner, tuple) else (inner,)


def every_kind(game):
    found = set()

    def visit(node):
        if isinstance(node, inspect.StructType):
            name = node.cls.__name__
            if name in found or name in NEVER_PAUSED_AT:
                return
            found.add(name)
            for field in node.fields:
                if isinstance(field.type, inspect.LiteralType):
                    found.update(f"{name}.{field.name}={word}" for word in field.type.values)
                visit(field.type)
        for each in inner_types(node):
            visit(each)

    visit(inspect.type_info(GAMES[game].rules.state_type))
    return (found - NEVER_PAUSED_AT) | {f"prompt {kind}" for kind in PROMPTS[game].split()}


def prompt_kinds(rules, state):
    kinds = ["step"] if rules.step_due(state) else [prompt.kind for prompt in rules.prompts(state)]
    return {f"prompt {kind}" for kind in kinds}


def kinds_at(rules, state):
    """It may have more than `every_kind` asks for."""
    found, parts = prompt_kinds(rules, state), [state]
    while parts:
        part = parts.pop()
        if isinstance(part, Struct):
            name = type(part).__name__
            fields = {field: getattr(part, field) for field in part.__struct_fields__}
            found |= {name, *(f"{name}.{f}={v}" for f, v in fields.items() if isinstance(v, str))}
            parts += fields.values()
        elif isinstance(part, list | tuple | dict):
            parts += part.values() if isinstance(part, dict) else part
    return found
