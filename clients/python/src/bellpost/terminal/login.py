"""The server and token that the program remembers, in a file that only its owner can read."""

import json
import os
import tempfile
from pathlib import Path

from bellpost import BellpostError, Client

RETRY_SECONDS = 10


def _path() -> Path:
    folder = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    return Path(folder) / "bellpost" / "login.json"


def remember(client: Client) -> None:
    path = _path()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file has mode 600 from its first moment.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        json.dump({"server": client.server, "token": client.token}, draft)
    Path(draft.name).replace(path)


def forget() -> None:
    _path().unlink(missing_ok=True)


def signed_in() -> Client:
    advice = "Run `bellpost-cli sign-in SERVER NAME`."
    try:
        kept = json.loads(_path().read_text(encoding="utf-8-sig"))
        return Client(kept["server"], kept["token"], retry_seconds=RETRY_SECONDS)
    except FileNotFoundError:
        raise BellpostError("not_signed_in", f"You are not signed in. {advice}") from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise BellpostError("not_signed_in", f"{_path()} is damaged. {advice}") from None
