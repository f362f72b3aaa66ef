"""The rules that a table of Clash may choose."""

from typing import Annotated, Literal

from games.engine.options import Options, offered


class ClashOptions(Options, frozen=True, kw_only=True):
    new_match_defaults = {"ransack": "path"}

    ransack: Annotated[
        Literal["path", "row"],
        offered(
            "Who must fall before a village burns",
            path="Defenders in it and on the way",
            row="Only the defenders in it",
        ),
    ] = "row"
    mulligan: Annotated[
        bool,
        offered("Opening hand", false="Play the hand you are dealt", true="You may redraw it once"),
    ] = False
