"""Reading settings from the environment. A bad value stops start-up with a line that names it."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

_SWITCHES = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def given() -> frozenset[str]:
    """The names of the variables that are set and not blank."""
    return frozenset(filter(text, os.environ))


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCHES:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCHES.get(value, default)


def number(name: str, default: int, least: int = 1, most: int = 10**9) -> int:
    value = text(name, str(default))
    if not re.fullmatch(r"[0-9]{1,10}", value) or not least <= int(value) <= most:
        span = f"from {least} to {most:,}"
        raise ImproperlyConfigured(f"{name} must be a whole number {span}, not {value!r}.")
    return int(value)


def choice(name: str, choices: tuple[str, ...], default: str) -> str:
    if (value := text(name, default).lower()) not in choices:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    return value


def token(name: str) -> str:
    if (value := text(name)) and not re.fullmatch(r"[!-~]{16,255}", value):
        raise ImproperlyConfigured(f"{name} must be 16 to 255 ASCII characters, with no space.")
    return value


def passwords(*names: str) -> list[str]:
    """Those in the URLs that these settings hold, as written and decoded."""
    found = [re.search(r"://[^:/]*:(.+)@", text(name)) for name in names]
    return [form for one in found if one for form in (one[1], unquote(one[1]))]


def url(name: str, schemes: tuple[str, ...], default: str = "") -> str:
    """The value is never repeated in the error, since it may hold a password."""
    value = text(name, default)
    if value and not value.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise ImproperlyConfigured(f"{name} must be a URL that starts with {schemes[0]}://.")
    try:
        parts = urlsplit(value)
        well_formed = parts.port != 0 and "@" not in parts.path and not parts.fragment
    except ValueError:
        well_formed = False
    if not well_formed:
        advice = "Check its host and port, and percent-encode any password."
        raise ImproperlyConfigured(f"{name} is not a well-formed URL. {advice}")
    return value


def redis(name: str) -> str:
    value = url(name, ("redis", "rediss"))
    if not re.fullmatch(r"(/[0-9]{0,4})?", urlsplit(value).path):
        raise ImproperlyConfigured(f"{name} must end with a database's number, as in /0.")
    query = urlsplit(value).query
    if value.startswith("rediss:") and "ssl_cert_reqs" not in parse_qs(query):
        # Unless the URL asks, Celery checks no certificate.
        return f"{value.rstrip('?')}{'&' if query else '?'}ssl_cert_reqs=required"
    return value


def hosts(name: str, default: str) -> list[str]:
    """Django ignores a request's port, so one given here is dropped."""
    listed = [re.sub(r":[0-9]+$", "", word) for word in words(name, default)]
    for host in listed:
        if not re.fullmatch(r"\*|[\w.-]+|\[[0-9a-fA-F:.]+\]", host):
            raise ImproperlyConfigured(f"{name} must list names like a.example, not {host!r}.")
    return listed


def site_url(name: str, default: str) -> str:
    """Where people reach the server, with no slash at the end."""
    value = url(name, ("https", "http"), default).rstrip("/")
    if not re.fullmatch(r"https?://([a-zA-Z0-9.-]+|\[[0-9a-fA-F:.]+\])(:[0-9]+)?", value):
        raise ImproperlyConfigured(f"{name} must be a scheme and a host, as in https://a.example.")
    return value


def email(name: str, *, may_print: bool) -> dict[str, Any]:
    """Django's `EMAIL_*` settings. With no address, mail is printed, if the console is no log."""
    ports = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
    if not (address := url(name, tuple(ports))):
        console = "django.core.mail.backends.console.EmailBackend"
        return {"EMAIL_BACKEND": console if may_print else "core.monitoring.mail.Unsent"}
    config: dict[str, Any] = environ.Env.email_url_config(address)
    if not config["EMAIL_HOST"]:
        raise ImproperlyConfigured(f"{name} must name a host.")
    return config | {"EMAIL_PORT": config["EMAIL_PORT"] or ports[urlsplit(address).scheme]}


def sender(name: str, default: str) -> str:
    value = text(name, default)
    if "\n" in value or "@" not in parseaddr(value)[1]:
        raise ImproperlyConfigured(f"{name} must be like Name <post@example.org>, not {value!r}.")
    return value


def reply_address(name: str) -> str:
    """A plus sign and a token of 40 are added before the @, where an address has room for 64."""
    if (value := text(name)) and not re.fullmatch(r"[\w.-]{1,23}@[\w.-]+", value, re.ASCII):
        wanted = "like play@example.org, with no + and at most 23 characters before the @"
        raise ImproperlyConfigured(f"{name} must be {wanted}, not {value!r}.")
    return value


def mailbox(name: str, *, needs: str) -> dict[str, Any]:
    """An IMAP folder and how to reach it, or nothing."""
    ports = {"imap+ssl": 993, "imap+tls": 143, "imap": 143}
    if not (address := url(name, tuple(ports))):
        return {}
    parts = urlsplit(address)
    if not (parts.hostname and parts.username and parts.password):
        raise ImproperlyConfigured(f"{name} must have a name, a password and a host.")
    if not text(needs):
        raise ImproperlyConfigured(f"{name} needs {needs}, the address of that mailbox.")
    return {
        "host": parts.hostname,
        "port": parts.port or ports[parts.scheme],
        "security": parts.scheme.partition("+")[2],
        "user": unquote(parts.username),
        "password": unquote(parts.password),
        "folder": unquote(parts.path.strip("/")) or "INBOX",
    }


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word) for word in words(name)]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must list networks like 10.0.0.0/8: {error}.") from None


def origins(name: str, default: str) -> list[str]:
    """Web origins, where `*` is all of them and `none` is none."""
    listed = [word.rstrip("/") for word in words(name, default) if word != "none"]
    for origin in listed:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/?#@*]+", origin):
            example = "*, none, or origins like https://a.example"
            raise ImproperlyConfigured(f"{name} must be {example}, not {origin!r}.")
    return listed


def folder(name: str, default: Path) -> Path:
    path = Path(text(name) or default).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"{name}: cannot use {path}: {error.strerror}.") from None
    if not os.access(path, os.W_OK | os.X_OK):
        raise ImproperlyConfigured(f"{name}: cannot write to {path}.")
    return path


def secret_key(name: str, data_dir: Path) -> str:
    """The key from the environment, or else the one kept in the data folder, made on first use."""
    if key := text(name):
        return key
    path = data_dir / "secret-key"
    if not path.exists():
        # Linking a finished file into place lets processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    with suppress(OSError, UnicodeError):
        if key := path.read_text():
            return key
    raise ImproperlyConfigured(f"{name} is not set, and no key can be read from {path}.")


def database(name: str, data_dir: Path) -> dict[str, Any]:
    if address := url(name, ("postgres", "postgresql")):
        config: dict[str, Any] = environ.Env.db_url_config(address)
        config["ENGINE"] = "core.db.postgres"
        if not 0 < len(config["NAME"]) < 64:
            raise ImproperlyConfigured(f"{name} must end with a database's name, as in /bellpost.")
        return config | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir / "bellpost.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # IMMEDIATE is SQLite's row lock: writers queue up instead of failing part-way.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
