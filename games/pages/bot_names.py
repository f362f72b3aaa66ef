"""On pages, a bot has its seat's number only if another of its kind is at the table."""

from collections.abc import Sequence

from games.matches.loaded import LoadedMatch


def short_names(names: Sequence[str]) -> tuple[str, ...]:
    """No account has a space in its name, so only a bot's has ` bot `."""
    kinds = [name.rpartition(" ")[0] if " bot " in name else name for name in names]
    return tuple(k if kinds.count(k) == 1 else name for k, name in zip(kinds, names, strict=True))


class _ShortlyNamed(LoadedMatch):
    @property
    def names(self) -> tuple[str, ...]:
        return short_names(super().names)


def shortly_named(loaded: LoadedMatch) -> LoadedMatch:
    """The same match, for reading only."""
    if short_names(loaded.names) == loaded.names:
        return loaded
    return _ShortlyNamed(loaded.match, loaded.seats)
