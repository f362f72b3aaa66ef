"""A match's rules, state and events, to and from what the database keeps."""

import operator
import zlib
from functools import cache, lru_cache, reduce
from typing import Any, Generic, TypeVar
from uuid import UUID

import msgspec
from isal import isal_zlib

from decks.cards.catalogue import RELEASES_KEPT, Catalogue, catalogue_of
from games.engine.events import SHARED_EVENTS, Event, Names
from games.engine.log import Log, Roll, Shuffle
from games.engine.rules import AnyRules, Options
from games.engine.state import State
from games.matches.unreadable import UNDECODABLE, UnreadableMatch
from games.models import Match
from games.registry import GAMES

E = TypeVar("E")


def catalogue_for(match: Match) -> Catalogue:
    try:
        return catalogue_of(match.release_id)
    except UNDECODABLE as error:
        raise UnreadableMatch(error) from error


def rules_of(match: Match) -> AnyRules:
    try:
        options = msgspec.convert(match.options, GAMES[match.game].rules.options_type)
        return _rules(match.release_id, match.mode or None, options)
    except UNDECODABLE as error:
        raise UnreadableMatch(error) from error


@lru_cache(maxsize=2 * RELEASES_KEPT)
def _rules(release_id: UUID, mode: str | None, options: Options) -> AnyRules:
    catalogue = catalogue_of(release_id)
    return GAMES[catalogue.release.game].rules(catalogue.cards, mode, options)


def compress(dumped: bytes) -> bytes:
    # The format is zlib's, written in a third of the time.
    return isal_zlib.compress(dumped, 1)


def decompress(snapshot: bytes | memoryview) -> bytes:
    try:
        return zlib.decompress(snapshot)
    except UNDECODABLE as error:
        raise UnreadableMatch(error) from error


def load_state(rules: AnyRules, dumped: bytes | None, names: Names) -> State:
    """None stands for a past state that could not be restored."""
    if dumped is None:
        raise UnreadableMatch(ValueError("A move's state is damaged."))
    try:
        state: State = rules.load(dumped, names)
    except UNDECODABLE as error:
        raise UnreadableMatch(error) from error
    return state


class _StoredLog(msgspec.Struct, Generic[E], omit_defaults=True):
    events: list[E]
    secrets: dict[int, tuple[int, E]] = {}
    shuffles: list[Shuffle] = []
    rolls: list[Roll] = []


def pack_log(log: Log) -> bytes | None:
    if not (log.events or log.shuffles or log.rolls):
        return None
    return msgspec.msgpack.encode(_StoredLog(log.events, log.secrets, log.shuffles, log.rolls))


def unpack_log(game: str, data: bytes | memoryview) -> Log:
    try:
        stored: _StoredLog[Event] = _log_decoder(game).decode(data)
    except UNDECODABLE as error:
        raise UnreadableMatch(error) from error
    log = Log()
    log.events, log.secrets, log.shuffles = stored.events, stored.secrets, stored.shuffles
    log.rolls = stored.rolls
    return log


@cache
def _log_decoder(game: str) -> msgspec.msgpack.Decoder[Any]:
    event: Any = reduce(operator.or_, SHARED_EVENTS + GAMES[game].rules.event_types)
    return msgspec.msgpack.Decoder(_StoredLog[event])
