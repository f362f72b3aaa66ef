"""Random rules text from the whole grammar: known texts, with phrases swapped for others.

A phrase's stand-in is a phrase of the same rule from another text, or a new one from any of the
rule's alternatives. What the reader accepts is kept, and changed again.
"""

import csv
import re
import sys
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from msgspec.structs import replace

from decks.cards.starter_sets import starter_set
from decks.clamor import LANGUAGE
from decks.language.base import DeckList
from decks.language.grammar import Name
from decks.language.reading import InvalidCard, cards_at_hand, read_card, read_cards
from decks.language.words import Phrases, stem, words_of

CARDS = starter_set(LANGUAGE).cards
NAMEABLE = cards_at_hand(LANGUAGE, [], CARDS)
GRAMMAR = LANGUAGE.grammar
STUBS = {
    "creature": {"cost": "X", "stats": "2/2", "subtypes": "Soldier", "clamor": 2},
    "action": {"cost": "X", "clamor": 2},
    "reaction": {"cost": "X"},
    "boss": {"number": 99},
    **{kind: {} for kind in ("behaviour", "source", "treasure")},
}
NAMED = {"TOKEN": "Levy", "SUBTYPE": "Soldier", "SELF": "~", "SYMBOL": "{F}", "UNKNOWN": "soul"}
LEXICON = Phrases(
    {("levy",): Name("TOKEN", ""), ("~",): Name("SELF", ""), ("soldier",): Name("SUBTYPE", "")}
)
ANY_SOURCE = read_card(
    LANGUAGE, {"kind": "source", "name": "Open Market", "rules_text": "Tap for any element."}
)


def stub(kind, text, name="Trial"):
    fields = STUBS.get(kind, {"cost": "1"})
    if fields.get("cost") == "X" and not re.search(r"(?is)^(?!.*choose a number).*\bx\b", text):
        fields = fields | {"cost": "1"}
    return {"kind": kind, "name": name, "rules_text": text} | fields


def wordings():
    """The kind, the text and the house wording of each entry of `wordings.txt`."""
    lines = Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.replace(" / ", "\n").strip() for line in lines if line and line[0] != "#"]
    return [(*a.split(": ", 1), b) for a, b in zip(rows[::2], rows[1::2], strict=True)]


def playable(made):
    """The starter set with these cards, whose bosses and behaviours take the place of its own."""
    deck = tuple(card.key for card in made if card.kind == "behaviour")[:20]
    cards = CARDS | {card.key: card for card in (*made, ANY_SOURCE)}
    bosses = [card.key for card in made if card.kind == "boss"]
    return {
        key: replace(card, behaviours=deck) if card.kind == "boss" and key not in bosses else card
        for key, card in cards.items()
        if card.kind != "boss" or key in bosses or card.number < 3
    }


def deck_of(cards, keys, random):
    spells = [key for key in keys if LANGUAGE.facets(cards[key]).in_decks and key != "kiln-hound"]
    pile = Counter(random.choices(spells, k=18)) + Counter({ANY_SOURCE.key: 10})
    return DeckList(pile, {"ascendant": "kiln-hound"})


@cache
def _rules():
    parser = GRAMMAR._parser
    origins = {str(r.alias or name): name for name, rules in parser._rules.items() for r in rules}
    spelt = {terminal: GRAMMAR.vocabulary[word] for word, terminal in GRAMMAR._terminals.items()}
    return parser._rules, origins, spelt | NAMED


def _phrases(line):
    """The line's words, and the rule and the span of each of its phrases."""
    lexemes = GRAMMAR._lexemes(words_of(line.removesuffix(".")), LEXICON)
    words = [
        each.word.text if stem(each.word.text) == each.word.stem else each.word.stem
        for each in lexemes
    ]
    found = []

    def walk(node):
        if isinstance(node, int):
            return node, node + 1
        spans = [walk(child) for child in node.children]
        if node.rule != "same":
            found.append((_rules()[1][node.rule], spans[0][0], spans[-1][1]))
        return spans[0][0], spans[-1][1]

    for reading in GRAMMAR._parser.parse(tuple(each.terminal for each in lexemes)).readings[:1]:
        walk(reading)
    return words, found


@cache
def _known():
    texts = [(e.kind, e.text) for e in GRAMMAR.examples] + [w[:2] for w in wordings()]
    pool = defaultdict(list)
    for line in (line for _, text in texts for line in text.splitlines()):
        words, found = _phrases(line)
        for rule, start, end in found:
            pool[rule].append(words[start:end])
    return texts, pool


class RandomTexts:
    def __init__(self, seed):
        self.random, (self.texts, self.pool) = Random(seed), _known()

    def cards(self, count):
        """That many, and the tokens that they describe."""
        written = [stub(*self.text(), f"Trial {number}") for number in range(count)]
        return read_cards(LANGUAGE, written, NAMEABLE)

    def text(self):
        kind, text = self.random.choice(self.texts)
        changes = self.random.randint(1, 4)
        for _ in range(30):
            with suppress(InvalidCard):
                read_cards(LANGUAGE, [stub(kind, changed := self.changed(text))], NAMEABLE)
                changes, text = changes - (changed != text), changed
            if not changes:
                break
        return kind, text

    def changed(self, text):
        lines = text.splitlines()
        words, found = _phrases(lines[place := self.random.randrange(len(lines))])
        if found:
            rule, start, end = self.random.choice(found)
            lines[place] = " ".join(words[:start] + self.phrase(rule, 0.5) + words[end:])
        return "\n".join(lines)

    def phrase(self, rule, novelty):
        rules, _, spelt = _rules()
        if rule not in rules:
            return [spelt.get(rule, str(self.random.choice((0, 2, 2, 3, 4, 10))))]
        if rule in self.pool and self.random.random() > novelty:
            return self.random.choice(self.pool[rule])
        symbols = self.random.choice(rules[rule]).expansion
        return [word for symbol in symbols for word in self.phrase(str(symbol.name), novelty / 3)]

    def jumbled(self, random):
        """A kind and a text that is seldom sense: a changed text, with slips of the hand."""
        kind, text = random.choice(self.texts)[0], self.changed(random.choice(self.texts)[1])
        words = text.split(" ")
        for _ in range(random.choice((0, 0, 1, 2))):
            slip = random.choice(
                [*GRAMMAR.vocabulary.values(), "\n", "(", "9999", "\x00", "\u9418"]
            )
            words.insert(random.randrange(len(words) + 1), slip)
        return kind, " ".join(words)


def print_sheet(size, seed):
    """For the import's benchmark. No two rows have one text, and none describes a token."""
    maker, seen, writer = RandomTexts(seed), set(), csv.writer(sys.stdout)
    writer.writerow(("Name", "Type", "Cost", "P/T", "Text"))
    while len(seen) < size:
        kind, text = maker.text()
        is_cast = kind in ("creature", "action", "reaction", "artifact", "equipment")
        if is_cast and text not in seen and not re.search(r"(?<![-+])(?<![-+] )\b\d+ ?/ ?\d", text):
            seen.add(text)
            typed, stats = text.replace(" / ", "/"), "2/3" * (kind == "creature")
            writer.writerow((f"Copy {len(seen)}", kind, "X1F", stats, typed))


if __name__ == "__main__":
    print_sheet(*map(int, sys.argv[1:]))
