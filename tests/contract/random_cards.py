"""Random cards, made from nothing but a language's types and what its lint says of them."""

import re
from functools import cache
from random import Random
from typing import get_args

import msgspec
from msgspec import inspect

from decks.cards.starter_sets import starter_set
from decks.language.reading import InvalidCard, catalogue_problems, read_card

LETTERS = "abcdefgh ÉøW鐘<&'\",{}~%"


@cache
def struct_of(language, kind):
    [struct] = [s for s in get_args(language.card_type) if s.__struct_config__.tag == kind]
    return inspect.type_info(struct)


class Part(dict):
    """A struct's data, which remembers its type so that a field can be rolled again."""

    struct: inspect.StructType


class CardGenerator:
    def __init__(self, language, cards, random):
        self.language, self.cards, self.random = language, cards, random
        self.depth = 0

    def rewrite(self, original):
        """A card of the same key and kind that `read_card` accepts."""
        while True:
            data = self.value(struct_of(self.language, original.kind))
            if "cost" in data and self.random.random() < 0.5:
                data["cost"] = msgspec.to_builtins(original.cost)
            for _ in range(60):
                named = {"key": original.key, "name": f"{original.name[:40]} {self.words(9)}"}
                try:
                    return read_card(self.language, {**data, **named})
                except InvalidCard as invalid:
                    self.mend(data, invalid.problems[0].field or "")

    def mend(self, data, path):
        """Roll the faulty field again, or the part that holds it, or now and then another."""
        trail, node = [], data
        for step in re.findall(r"\w+", path):
            if isinstance(node, Part):
                trail.append((node, step))
            node = node[int(step)] if step.isdigit() else (node or {}).get(step)
        part, name = trail[-1] if trail else (data, None)
        luck = self.random.random()
        # Keeping the target and trying other effects is what finds the rare pairs that fit.
        if name == "target" and luck < 0.9:
            name = "effects"
        elif name == "to" and luck < 0.7 and "target" in trail[-2][0]:
            part, name = trail[-2]
        elif luck > 0.85:
            part, name = self.random.choice(trail or [(data, None)])[0], None
        named = [field for field in part.struct.fields if field.encode_name == name]
        self.roll(part, self.random.choice(named or part.struct.fields), chance=0.6)

    def roll(self, part, field, chance):
        part.pop(field.encode_name, None)
        # Parts can hold each other without end, so the deeper they lie, the barer they are.
        if field.required or self.random.random() < chance * 0.7 ** max(0, self.depth - 3):
            part[field.encode_name] = self.value(field.type, field.name)

    def value(self, node, name=""):
        match node:
            case inspect.Metadata():
                return self.value(node.type, name)
            case inspect.StructType():
                part = Part({node.tag_field: node.tag} if node.tag else {})
                part.struct = node
                self.depth += 1
                for field in node.fields:
                    self.roll(part, field, 0.8 if field.name in ("abilities", "target") else 0.25)
                self.depth -= 1
                return part
            case inspect.UnionType():
                types = [each for each in node.types if not isinstance(each, inspect.NoneType)]
                return self.value(self.random.choice(types), name)
            case inspect.VarTupleType():
                most = node.max_length if self.depth < 4 else max(1, node.min_length or 0)
                length = self.number(node.min_length or 0, most)
                return [self.value(node.item_type, name) for _ in range(length)]
            case inspect.LiteralType():
                return self.random.choice(node.values)
            case inspect.IntType():
                return self.number(node.ge, node.le)
            case inspect.BoolType():
                return True
            case inspect.StrType():
                # A field that refers to cards is named for their kind.
                keys = [k for k, card in self.cards.items() if card.kind == name.rstrip("s")]
                return self.random.choice(keys) if keys else self.words(node.max_length)
        raise NotImplementedError(f"Teach the generator to make a {node}.")

    def number(self, least, most):
        """Mostly small, so that cards get played, and sometimes at a limit."""
        if self.random.random() < 0.12:
            return self.random.choice((least, most))
        return self.random.randint(max(least, -2), min(most, max(least, 0) + 2))

    def words(self, most):
        return "".join(self.random.choices(LETTERS, k=self.number(1, most)))


def rewritten(language, starter, seeds):
    """The starter set with cards rewritten, such that it could be released and the deck played."""
    cards = dict(starter_set(language).cards)
    for key, seed in seeds.items():
        generator = CardGenerator(language, cards, Random(f"{key} {seed}"))
        for _ in range(5 if seed else 0):
            edited = cards | {key: generator.rewrite(cards[key])}
            illegal = language.check_deck(starter.deck, edited, starter.mode)
            if not (illegal or catalogue_problems(language, edited)):
                cards = edited
                break
    return cards


def keys_in_play(language, starter):
    """The deck's cards, and those that any match may bring in."""
    cards = starter_set(language).cards
    shared = [key for key, card in cards.items() if not language.facets(card).in_decks]
    return [*starter.deck.slots.values(), *starter.deck.cards, *shared]
