"""What a file of cards would do to a draft."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import msgspec

from accounts.models import User
from core.api.errors import MAX_LISTED_ERRORS, Conflict, FieldError
from core.files import column_name
from decks.cards.catalogue import Printing
from decks.cards.names import LONGEST_TYPED, CardNames, folded
from decks.language.base import Card, Problem
from decks.language.reading import InvalidCard, card_key
from decks.models import CardRevision
from decks.models.cards import NOTE_LENGTH, Standing
from decks.studio.card_files import Written
from decks.studio.checks import new_problems, refusal, texts_in
from decks.studio.definitions import OtherCards, checked_card, numbered, tidied
from decks.studio.draft import Draft
from decks.studio.editing import reason_for
from decks.studio.rows import derived_problems, row_definition

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_ABOUT_THE_CARD = ("standing", "version", "reason")


@dataclass
class _Entry:
    """One card of the file, on its way to being a printing."""

    written: Written
    key: str = ""
    data: dict[str, Any] = field(default_factory=dict)
    printing: Printing | None = None
    errors: list[FieldError] = field(default_factory=list)

    def text(self, name: str) -> str:
        return str(self.written.fields.get(name) or "").strip()

    def refuse(self, problems: list[Problem]) -> None:
        self.errors += map(self.written.error, problems)


@dataclass(frozen=True)
class Importer:
    draft: Draft
    user: User
    reason: str
    """For the cards that the file bans or retires without giving one."""
    partial: bool = False
    replace: bool = False

    def changes(self, file: list[Written]) -> tuple[dict[str, Printing], list[FieldError]]:
        """The cards that the file changes, by key, and why any of a partial import is skipped."""
        entries = self._defined(file)
        exported, outdated = self._as_exported(entries)
        others = self._read(entries, exported)
        self._refuse_unless_partial(entries)
        changes = self._standing_together(entries, outdated, others)
        return changes, [error for entry in entries for error in entry.errors]

    def _refuse_unless_partial(self, entries: list[_Entry]) -> None:
        if not self.partial and (errors := [e for entry in entries for e in entry.errors]):
            if all(error.code == "card_changed" for error in errors):
                raise refusal("card_changed", errors, Conflict)
            raise refusal("invalid_file", errors)

    def _defined(self, file: list[Written]) -> list[_Entry]:
        language, current = self.draft.catalogue.language, self.draft.catalogue.printings
        entries, firsts = [_Entry(written) for written in file], dict[str, _Entry]()
        unknown_names = 0
        for entry in entries:
            fields = {f: v for f, v in entry.written.fields.items() if f not in _ABOUT_THE_CARD}
            try:
                entry.key = self._key(entry)
                old = current.get(entry.key)
                if (first := firsts.setdefault(entry.key, entry)) is not entry:
                    raise InvalidCard([_repeated(entry, first)])
                if not (old or entry.text("kind") or entry.text("type_line")):
                    unknown_names += 1
                    raise InvalidCard([self._unknown(entry, unknown_names <= MAX_LISTED_ERRORS)])
                fields["key"] = entry.key
                if entry.written.is_row:
                    fields, problems = row_definition(language, fields, old)
                    entry.refuse(problems)
                entry.data = tidied(language, fields)
            except InvalidCard as invalid:
                entry.refuse(invalid.problems)
        taken = {str(entry.data.get("number")) for entry in entries}
        free = (number for number in self.draft.free_numbers() if str(number) not in taken)
        for entry in entries:
            old = current.get(entry.key)
            own = [old.card.number] if old and hasattr(old.card, "number") else []
            entry.data = numbered(language, entry.data, iter(own) if own else free)
        return entries

    def _key(self, entry: _Entry) -> str:
        for name in ("key", "name", *_ABOUT_THE_CARD):
            text, most = entry.written.fields.get(name) or "", LONGEST_TYPED
            most = NOTE_LENGTH if name == "reason" else most
            if not isinstance(text, str) or len(text) > most or _CONTROLS.search(text.strip()):
                message = "Write one short line of text."
                raise InvalidCard([Problem("malformed", message, None, name)])
        name, current = entry.text("name"), self.draft.catalogue.printings
        if (
            key := entry.text("key")
            or self._keys.get(name.casefold())
            or self._keys.get(folded(name))
        ):
            return key.lower()
        if not name:
            raise InvalidCard([Problem("malformed", "Give the card a name.", None, "name")])
        if (key := card_key(name)) in current:
            message = f"{current[key].card.name} has the key that this name would get."
            raise InvalidCard(
                [Problem("key_taken", f"{message} Use its name, or give a key.", None, "key")]
            )
        return key

    @cached_property
    def _keys(self) -> dict[str, str]:
        """By name. A retired card's name may be another's now, and two may differ by an accent."""
        catalogue = self.draft.catalogue
        named = sorted(catalogue.printings.values(), key=lambda p: p.card.key in catalogue.cards)
        return {fold(p.card.name): p.card.key for fold in (folded, str.casefold) for p in named}

    @cached_property
    def _names(self) -> CardNames:
        return CardNames(self.draft.catalogue.cards.values())

    def _unknown(self, entry: _Entry, suggest: bool) -> Problem:
        name = entry.text("name") or entry.key
        near = self._names.nearest(name) if suggest else []
        hint = f" Nearest: {'; '.join(near)}." if near else ""
        message = f'There is no card named "{name}".{hint} To make a new one, give its type.'
        return Problem("unknown_card", message, None, "name")

    def _as_exported(self, entries: list[_Entry]) -> tuple[dict[str, Card], set[str]]:
        """Each card as the file's `version` had it, and those that importing would set back.

        A designer's own imports since then came from the same sheet, and may be overwritten. A
        version that this server never had comes from another, and undoes nothing here.
        """
        language, current = self.draft.catalogue.language, self.draft.catalogue.printings
        exported = {key: printing.card for key, printing in current.items()}
        versions = {entry.key: entry.text("version").lower() for entry in entries}
        stale = {
            k for k, v in versions.items() if k in current and v not in ("", current[k].version)
        }
        revisions = CardRevision.objects.filter(card__game=self.draft.game, card__key__in=stale)
        outdated, only_own = set(), defaultdict[str, bool](lambda: True)
        for revision in revisions.order_by("-id"):
            earlier = Printing.of(language, revision)
            if (key := earlier.card.key) not in stale:
                continue
            if earlier.version == versions[key]:
                stale.remove(key)
                exported[key] = earlier.card
                # A discard brings back an older revision, which is nobody's import.
                is_newer = (current[key].revision or 0) > revision.id
                outdated |= set() if only_own[key] and is_newer else {key}
            only_own[key] &= revision.from_file and revision.author_id == self.user.id
        return exported, outdated

    def _read(self, entries: list[_Entry], exported: Mapping[str, Card]) -> OtherCards:
        catalogue = self.draft.catalogue
        defined = [entry for entry in entries if entry.data]
        others = OtherCards.of(catalogue.language, catalogue.cards, [e.data for e in defined])
        refused = 0
        for entry in defined:
            old = catalogue.printings.get(entry.key)
            try:
                card = checked_card(catalogue.language, entry.data, others, exported.get(entry.key))
                entry.printing = self._printing(entry, card, old)
                if entry.written.is_row:
                    entry.refuse(derived_problems(catalogue.language, entry.written.fields, card))
            except InvalidCard as invalid:
                # A cell that could not be read has been named, and is not also missing.
                missing = "Fill this in." if entry.errors else None
                entry.refuse([p for p in invalid.problems if p.message != missing])
            refused += len(entry.errors)
            if refused >= MAX_LISTED_ERRORS and not self.partial:
                break
        return others

    def _printing(self, entry: _Entry, card: Card, old: Printing | None) -> Printing:
        written = column_name(entry.text("standing"))
        if written and written not in Standing.values:
            message = f"Choose from: {', '.join(Standing.values)}."
            raise InvalidCard([Problem("malformed", message, None, "standing")])
        standing = Standing(written or (old.standing if old and not self.replace else "active"))
        is_same = old and old.standing == standing and "reason" in entry.written.fields
        given = entry.text("reason") or ("" if is_same else None)
        reason = reason_for(standing, old, given, self.reason)
        return Printing(card, standing, old.art if old else None, reason=reason)

    def _standing_together(
        self, entries: list[_Entry], outdated: set[str], others: OtherCards
    ) -> dict[str, Printing]:
        """A partial import skips a card that breaks a reference, and then any that needed it."""
        current = self.draft.catalogue.printings
        while True:
            sound = {entry.key: entry for entry in entries if not entry.errors}
            changes = {
                key: entry.printing
                for key, entry in sound.items()
                if entry.printing and entry.printing != current.get(key)
            }
            changes |= {
                c.key: Printing(c) for c in others.needed_by(p.card for p in changes.values())
            }
            retired = dict(self._replaced(entries, changes)) if self.replace else {}
            after = self.draft.with_changes([*changes.values(), *retired.values()])
            problems = [self._blamed(p, changes) for p in new_problems(self.draft, after)]
            own = [p for p in problems if p.card in changes and p.card in sound]
            if problems and not (self.partial and own):
                raise refusal("invalid_file", [_placed(p, sound) for p in own or problems])
            for problem in own:
                sound[problem.card or ""].refuse([problem])
            for key in (set_back := outdated & changes.keys()):
                message = (
                    f"{current[key].card.name} was changed after this file was exported. "
                    "Export again, or empty its version to overwrite that change."
                )
                sound[key].refuse([Problem("card_changed", message, key, "version")])
            if not (own or set_back):
                return changes | retired
            self._refuse_unless_partial(entries)

    def _blamed(self, problem: Problem, changes: Mapping[str, Printing]) -> Problem:
        """A reference that the file breaks in another card is put down to the row that did it."""
        named = [key for key in re.findall(r"'([a-z0-9-]+)'", problem.message) if key in changes]
        if not problem.card or problem.card in changes or not named:
            return problem
        catalogue = self.draft.catalogue
        message = (
            f"{catalogue.name_of(problem.card)} needs {catalogue.name_of(named[0])} as it is. "
            "If this is another card, give it another name."
        )
        return Problem(problem.code, message, named[0])

    def _replaced(
        self, entries: list[_Entry], changes: Mapping[str, Printing]
    ) -> Iterator[tuple[str, Printing]]:
        """The released cards that the file lacks, retired, but for those that its cards need.

        Those are what they name, and any kind that is not cast, such as Sources or bosses, of
        which the file has none.
        """
        after = self.draft.with_changes(changes.values()).catalogue
        listed = {entry.key for entry in entries}
        kinds = {after.cards[key].kind for key in listed & after.cards.keys()}
        gone = {
            key
            for key in self.draft.released.printings.keys() & after.cards.keys() - listed
            if after.cards[key].kind in kinds
            or after.language.facets(after.cards[key]).cost is not None
        }
        staying = list(after.cards.keys() - gone)
        for key in staying:
            named = gone & {text for _, text in texts_in(msgspec.to_builtins(after.cards[key]))}
            named = {k for k in named if not after.language.facets(after.cards[k]).in_decks}
            gone -= named
            staying += named
        for key in sorted(gone):
            old = after.printings[key]
            yield key, Printing(old.card, Standing.RETIRED, old.art, reason=self.reason)


def _repeated(entry: _Entry, first: _Entry) -> Problem:
    message = f"{first.written.place} is the card {entry.key!r} too."
    if entry.text("key") and entry.text("name") != first.text("name"):
        message += " To make a new card of a copied row, empty its key."
    else:
        message += " Rename one of them, or delete it."
    return Problem("repeated_card", message)


def _placed(problem: Problem, entries: Mapping[str, _Entry]) -> FieldError:
    if entry := entries.get(problem.card or ""):
        return entry.written.error(problem)
    return FieldError(
        "file", problem.code, ": ".join(filter(None, (problem.card, problem.message)))
    )
