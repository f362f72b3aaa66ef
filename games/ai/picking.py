"""Answering a prompt one pick at a time, from a fixed number of actions."""

from collections.abc import Sequence

from games.engine.prompts import Prompt, picked_options

PAGE = 64
"""Actions below this pick an option."""
DONE, MORE = PAGE, PAGE + 1
ACTIONS = PAGE + 2


class Picking:
    """A long list of options is shown a page at a time. Pages only turn forwards, and start again
    after each pick, so that no policy can turn them for ever."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.picked: list[int] = []
        self.first = 0
        """The place of the page's first option."""
        self._open = bytearray(b"\1") * len(prompt.options)

    @property
    def picks(self) -> list[str]:
        return [self.prompt.options[place].id for place in self.picked]

    def mask(self) -> bytearray:
        """A byte for each action, which is 1 if it is legal."""
        mask = self._open[self.first : self.first + PAGE].ljust(ACTIONS, b"\0")
        mask[DONE] = len(self.picked) >= self.prompt.min
        mask[MORE] = self._open.rfind(1) >= self.first + PAGE
        return mask

    def take(self, action: int) -> bool:
        """Says whether the answer is now whole."""
        place = self.first + action
        is_open = 0 <= action < PAGE and place < len(self._open) and self._open[place]
        if not (is_open or (action in (DONE, MORE) and self.mask()[action])):
            raise ValueError(f"The mask rules out action {action} at {self.prompt.text!r}.")
        if action == DONE:
            return True
        if action == MORE:
            return self._turn_from(self.first + PAGE)
        self.picked.append(place)
        if len(self.picked) == self.prompt.max:
            return True
        options = self.prompt.options
        if (group := options[place].group) is not None:
            for at, option in enumerate(options):
                self._open[at] &= option.group != group
        self._open[place] = self.picked.count(place) < options[place].max_times
        return self._turn_from(0)

    def _turn_from(self, start: int) -> bool:
        """Turn to the next page that has an open option. Says whether there is none."""
        if (place := self._open.find(1, start)) >= 0:
            self.first = place - place % PAGE
        return place < 0


def actions_for(prompt: Prompt, picks: Sequence[str]) -> list[int]:
    """Raises `IllegalAnswer`."""
    if (options := picked_options(prompt, picks)) is None:
        raise ValueError("No action cancels a move.")
    picking, actions, is_whole = Picking(prompt), [], False
    for place in map(prompt.options.index, options):
        while place >= picking.first + PAGE:
            picking.take(MORE)
            actions.append(MORE)
        actions.append(place - picking.first)
        is_whole = picking.take(actions[-1])
    return actions if is_whole else [*actions, DONE]
