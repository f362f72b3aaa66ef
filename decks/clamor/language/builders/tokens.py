"""Tokens, which a text names or describes. A described one becomes a card of its own."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import msgspec

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.clauses import ACTOR, ClausesBuilder, Steps
from decks.clamor.language.builders.things import got
from decks.clamor.language.cards import ClamorCard, Token
from decks.clamor.language.lowering import script_of
from decks.language.grammar import Phrase
from decks.language.refusals import Senseless


class Size(NamedTuple):
    power: int
    toughness: int


class Quoted(NamedTuple):
    """Abilities in quotes, as a creature would have them."""

    lines: tuple[s.Line, ...] = ()
    words: tuple[str, ...] = ()


class Description(NamedTuple):
    name: str
    size: Size | None
    words: frozenset[str]
    lines: tuple[s.Line, ...]

    @classmethod
    def of(cls, token: Token) -> Self:
        script = script_of(token)
        words = [word for line in p.within(script, s.ScriptKeywords) for word in line.words]
        lines = tuple(line for line in script if not isinstance(line, s.ScriptKeywords))
        size = Size(token.power, token.toughness)
        return cls(p.tribe_of(token.name), size, frozenset({*token.keywords, *words}), lines)

    def definition(self) -> dict[str, Any]:
        """As plain data, under the name that it would like."""
        assert self.size
        name, plain = self.name.replace("-", " "), self.words.intersection(p.FIELD_KEYWORDS)
        others: Any = tuple(sorted(self.words - plain))
        script = (s.ScriptKeywords(words=others),) * bool(others) + self.lines
        data = {"kind": "token", "name": name, **self.size._asdict(), "keywords": sorted(plain)}
        data["subtypes"] = "" if name == NAMELESS else name
        return data | {"script": msgspec.to_builtins(script)}


class Made(NamedTuple):
    key: str
    more: tuple[Any, ...] = ()
    """Keywords that these get beyond the token's own."""


NAMELESS = "Creature"


class TokensBuilder(ClausesBuilder):
    def __init__(
        self, kind: str, cards: Mapping[str, ClamorCard], wanted: list[Description] | None = None
    ) -> None:
        """With `wanted`, a token that does not exist is added to it, and is no fault."""
        super().__init__(kind, cards)
        self.wanted = wanted

    def build(self, phrase: Phrase) -> Any:
        if phrase.rule != "quoted":
            return super().build(phrase)
        said = type(self)("token", self.known, self.wanted).build(phrase.parts[0])
        lines = tuple(each for each in said if isinstance(each, s.Paragraph))
        return Quoted(lines, tuple(each.value for each in said if each not in lines))  # type: ignore[arg-type]

    def size(self, power: int, toughness: int) -> Size:
        return Size(power, toughness)

    def token_name(self, key: str) -> str:
        return self.known[key].name

    def name_part(self, word: str) -> str:
        return word.title()

    def cannot_block(self, words: tuple[str, ...] = ()) -> Quoted:
        return Quoted(words=(*words, "cannot_block"))

    def token_has(self, *parts: Any) -> Quoted:
        quoted: Quoted = got(parts, Quoted, Quoted())
        words = next((part for part in parts if type(part) is tuple), ())
        return quoted._replace(words=words + quoted.words)

    def token(self, *parts: Any) -> Made:
        name = " ".join(part for part in parts if isinstance(part, str)) or NAMELESS
        has = [
            self.token_has(part)
            for part in parts
            if isinstance(part, Quoted) or type(part) is tuple
        ]
        words = frozenset(word for each in has for word in each.words)
        lines = tuple(line for each in has for line in each.lines)
        said = Description(p.tribe_of(name), got(parts, Size), words, lines)
        tokens = [card for card in self.known.values() if isinstance(card, Token)]
        namesakes = [token for token in tokens if p.tribe_of(token.name) == said.name]
        for token in namesakes:
            if Description.of(token) == said:
                return Made(token.key)
        for token in namesakes:
            own = Description.of(token)
            # A token of the set's own may be named with less, or more, than it has.
            named = not (said.size and token.subtypes) and token.name.casefold() == name.casefold()
            if named and said.size in (None, own.size) and not lines:
                return Made(token.key, tuple(sorted(words - own.words)))
        if said.size is None:
            raise Senseless(f"No token is named {name}. Describe it, as in “a 2/2 {name} token”.")
        if self.wanted is None:
            raise Senseless(f"There is no such {name} token. Add it as a card of its own.")
        self.wanted.append(said)
        return Made(f"wanted-{self.wanted.index(said)}")

    def create(self, *parts: Any) -> Steps:
        made, amount = got(parts, Made), self.scaled(parts)
        self._card(p.RESULT)
        self.has_created = True
        step = s.ScriptCreate(token=made.key, to=ACTOR, amount=amount, tapped="tapped" in parts)
        return (step, s.ScriptChange(to=p.RESULT, keywords=made.more)) if made.more else (step,)

    def create_several(self, *parts: Any) -> Steps:
        made = zip(parts[::2], parts[1::2], strict=True)
        steps = tuple(step for amount, token in made for step in self.create(amount, token))
        self.card = self.noun_card = None
        self.has_created = False
        return steps
