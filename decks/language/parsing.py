"""Every parse of a run of terminals, from Lark's Earley parser, within a bound on the work.

Left alone, Earley predicts hundreds of rules at each word. The whole line is known beforehand, so
it is given only the rules that the words ahead could finish.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache, reduce
from itertools import islice, pairwise
from operator import or_
from typing import Any, NamedTuple

from lark import Lark, Token, UnexpectedInput
from lark.common import ParserConf
from lark.grammar import NonTerminal, Rule, Symbol
from lark.parsers import earley
from lark.parsers.earley_forest import SymbolNode, TokenNode

MOST_READINGS = 128
MOST_WORK = 200_000
"""For one text, in Earley items made or compared. It comes to about a third of a second."""
_WORK_PER_ITEM = 8
_WORK_PER_WORD_BUILT = 12
_REMEMBERED = 2000


class Node(NamedTuple):
    """A rule or an alias. Its children are nodes, and the places of its own words."""

    rule: str
    children: tuple["Node | int", ...]


class Parse(NamedTuple):
    """Up to one reading more than the most allowed. With none, it is `stuck` at a place."""

    readings: list[Node]
    work: int
    stuck: int = 0
    expected: frozenset[str] = frozenset()


class _TooMuchWork(Exception):
    pass


class _Needs(NamedTuple):
    """What a rule asks of the words from where it starts, as sets of terminals in bits."""

    rule: Rule
    all_of: int
    second: int
    """What the second word can be, which is anything unless the rule begins with a word."""
    some_of_each: tuple[int, ...]
    pairs: frozenset[tuple[str, str]]


class _Earley(earley.Parser):
    """One parse. A copy is made for each, so that threads share only the grammar."""

    predictions: Any
    words: "_Lookahead"

    def predict_and_complete(self, i: int, to_scan: Any, columns: Any, *rest: Any) -> None:
        self.words.move_to(i)
        super().predict_and_complete(i, to_scan, columns, *rest)  # type: ignore[no-untyped-call]
        self.words.count(to_scan, columns)


class _Lookahead:
    """The parser's lexer, and its table of predictions at the word that it has reached."""

    def __init__(self, parser: "Parser", terminals: Sequence[str], narrow: bool) -> None:
        self.parser, self.terminals, self.narrow = parser, terminals, narrow
        self.bits = [parser.bits.get(terminal, 0) for terminal in terminals] + [0, 0]
        self.pairs = set(pairwise(terminals))
        self.work = 0
        self.waiting: list[Any] = []
        self.move_to(0)

    def lex(self, _: object) -> Iterator[Token]:
        return (Token(terminal, str(place)) for place, terminal in enumerate(self.terminals))

    def move_to(self, place: int) -> None:
        self.place, self.predicted = place, set[str]()
        self.later = reduce(or_, self.bits[place + 1 :])

    def __getitem__(self, symbol: Symbol) -> list[Rule]:
        if symbol.name in self.predicted or self.place == len(self.terminals):
            return []
        self.predicted.add(symbol.name)
        found = self.parser.starting(symbol.name, self.terminals[self.place])
        if not self.narrow:
            return [needs.rule for needs in found]
        later, second = self.later, self.bits[self.place + 1] or 1
        return [
            needs.rule
            for needs in found
            if needs.second & second
            and not needs.all_of & ~later
            and needs.pairs <= self.pairs
            and all(map(later.__and__, needs.some_of_each))
        ]

    def count(self, to_scan: Any, columns: Any) -> None:
        self.waiting = [*to_scan, *columns[-1]]
        self.work += _WORK_PER_ITEM * len(self.waiting)
        self.work += sum([len(columns[item.start]) for item in columns[-1] if item.is_complete])
        if self.work > MOST_WORK:
            raise _TooMuchWork


class Parser:
    """For a grammar that starts at `line`, declares all its terminals and has no empty rule."""

    def __init__(self, source: str) -> None:
        # Lark's analysis of the whole grammar is slow, and serves only the predictions.
        lark = Lark(source, start="line", parser=None, lexer="basic", maybe_placeholders=False)
        rules = lark.rules
        conf = ParserConf([Rule(NonTerminal("line"), [])], {}, ["line"])
        self._earley = _Earley(lark.lexer_conf, conf, _matches, tree_class=None)
        symbols = {symbol for rule in rules for symbol in rule.expansion}
        self._earley.TERMINALS = {symbol for symbol in symbols if symbol.is_term}
        self._earley.NON_TERMINALS = symbols - self._earley.TERMINALS
        names = sorted(symbol.name for symbol in self._earley.TERMINALS)
        self.bits = {name: 2 << place for place, name in enumerate(names)}
        self._first = defaultdict(int, self.bits)
        self._rules: dict[str, list[Rule]] = defaultdict(list)
        for rule in rules:
            self._rules[str(rule.origin.name)].append(rule)
        self._find_first_words()
        self.starting = lru_cache(maxsize=None)(self._starting)
        # Cards differ mostly in their numbers and names, which the parser does not see.
        self.parse = lru_cache(maxsize=_REMEMBERED)(self._parse)

    def _find_first_words(self) -> None:
        heads = {name: {r.expansion[0].name for r in rules} for name, rules in self._rules.items()}
        before = None
        while before != self._first:
            before = self._first.copy()
            for name, symbols in heads.items():
                self._first[name] = reduce(or_, [self._first[symbol] for symbol in symbols])

    def _starting(self, name: str, terminal: str) -> list[_Needs]:
        bit = self.bits.get(terminal, 0)
        rules = [rule for rule in self._rules[name] if self._first[rule.expansion[0].name] & bit]
        return [self._needs(rule) for rule in rules]

    def _needs(self, rule: Rule) -> _Needs:
        head, *rest = rule.expansion
        return _Needs(
            rule,
            reduce(or_, [self.bits[symbol.name] for symbol in rest if symbol.is_term], 0),
            self._first[rest[0].name] if head.is_term and rest else -1,
            tuple(self._first[symbol.name] for symbol in rest if not symbol.is_term),
            frozenset(
                (a.name, b.name) for a, b in pairwise(rule.expansion) if a.is_term and b.is_term
            ),
        )

    def _parse(self, terminals: tuple[str, ...]) -> Parse:
        work = 0
        # Narrowing can fail before the first wrong word, so a failure is parsed again without it.
        for narrow in (True, False):
            parser, words = copy(self._earley), _Lookahead(self, terminals, narrow)
            parser.words = parser.predictions = words
            words.work = work
            try:
                forest = parser.parse(words, "line")  # type: ignore[no-untyped-call]
            except _TooMuchWork:
                return Parse([], words.work)
            except UnexpectedInput:
                work = words.work
                continue
            readings = [node for (node,) in _children(forest, {}) if isinstance(node, Node)]
            built = len(readings) * len(terminals) * _WORK_PER_WORD_BUILT
            return Parse(readings, words.work + built)
        wanted = [self._first[item.expect.name] for item in words.waiting if item.expect]
        bits = reduce(or_, wanted, 0) if words.place else self._first["line"]
        return Parse([], work, words.place, frozenset(t for t, b in self.bits.items() if b & bits))


def _matches(terminal: Symbol, token: Token) -> bool:
    return terminal.name == token.type


Children = tuple[Node | int, ...]


def _children(node: Any, done: dict[int, list[Children]]) -> list[Children]:
    """Each run of children that a node of the forest can give to the rule that holds it."""
    if not isinstance(node, SymbolNode):
        return [(int(node.token),) if isinstance(node, TokenNode) else ()]
    if (found := done.get(id(node))) is not None:
        return found
    found = []
    for way in node.children:
        rule, lefts, rights = way.rule, _children(way.left, done), _children(way.right, done)
        name = str(rule.alias or rule.origin.name)
        inlined = node.is_intermediate or name.startswith("_")
        if_alone = rule.options.expand1 and not rule.alias
        for run in islice((a + b for a in lefts for b in rights), MOST_READINGS + 1):
            found.append(run if inlined or (if_alone and len(run) == 1) else (Node(name, run),))
    done[id(node)] = found = list(dict.fromkeys(found))[: MOST_READINGS + 1] if found[1:] else found
    return found
