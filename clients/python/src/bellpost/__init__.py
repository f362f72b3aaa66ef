"""A client for Bellpost. Replies are plain dictionaries, typed in `bellpost.types`."""

from bellpost.client import AsyncClient
from bellpost.errors import ApiError, BellpostError, StalePrompt, Unreachable
from bellpost.generated import routes, types
from bellpost.generated.blocking import Client
from bellpost.prompts import is_over, random_picks

__all__ = [
    "ApiError",
    "AsyncClient",
    "BellpostError",
    "Client",
    "StalePrompt",
    "Unreachable",
    "is_over",
    "random_picks",
    "routes",
    "types",
]
