"""The client. `make clients` derives generated/blocking.py from client.py."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import Any, Self, cast

import httpx

from bellpost.calls import Body, Item, Listing, Patience, Reply, Route, StreamReader, read
from bellpost.errors import ApiError, BellpostError, StalePrompt, error_of, unexpected
from bellpost.generated import routes
from bellpost.generated import types as t
from bellpost.prompts import AsyncChooser, is_over

_POLL_SECONDS = 25
_RECONNECT_SECONDS = 1
# Longer than a long poll, and than the gap between a stream's keep-alive lines.
_TIMEOUT = httpx.Timeout(70, connect=10)


class AsyncClient:
    """One account on one server, such as `https://play.example.org`.

    A call that fails on the way is sent again, where that is safe, for `retry_seconds`.
    Other keyword arguments go to httpx.
    """

    def __init__(
        self, server: str, token: str | None = None, *, retry_seconds: float = 120, **http: Any
    ) -> None:
        self.server = server.rstrip("/").removesuffix("/api/v1")
        if not self.server.startswith(("http://", "https://")):
            raise ValueError(f"A server's address starts with https:// or http://: {server!r}.")
        self.token = token
        self.retry_seconds = retry_seconds
        http.setdefault("timeout", _TIMEOUT)
        try:
            self._http = httpx.AsyncClient(base_url=f"{self.server}/api/v1/", **http)
        except httpx.InvalidURL as error:
            raise ValueError(f"{server!r} is not a server's address: {error}") from None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        await self._http.aclose()

    async def call(
        self,
        route: Route[Body, Reply],
        body: Body | dict[str, Any] | None = None,
        /,
        *,
        idempotency_key: str | None = None,
        **parameters: Any,
    ) -> Reply:
        """Call any of `bellpost.routes`, with its path and query parameters by name."""
        arguments = route.arguments(body, parameters, idempotency_key)
        return cast(Reply, read(await self._send(arguments, repeatable=route.repeatable)))

    async def each(
        self, route: Listing[Any, Item], /, **parameters: Any
    ) -> AsyncGenerator[Item, None]:
        """Every item of a list, page after page."""
        while True:
            page = await self.call(route, **parameters)
            for item in page["results"]:
                yield item
            if page["next"] is None:
                return
            # Only its query, so that the token goes to no other host.
            parameters |= httpx.URL(page["next"]).params

    async def sign_up(
        self, username: str, email: str, password: str, *, bot: bool = False
    ) -> t.IssuedToken:
        """Make an account and sign in. `bot` shows other players that a program plays it."""
        await self.call(
            routes.sign_up, {"username": username, "email": email, "password": password, "bot": bot}
        )
        return await self.sign_in(username, password)

    async def sign_in(self, username: str, password: str, *, name: str = "") -> t.IssuedToken:
        """Get a token and use it from now on. Keep `token` to come back without the password."""
        login: t.Credentials = {"username": username, "password": password, "name": name}
        issued = await self.call(routes.create_token, login)
        self.token = issued["token"]
        return issued

    async def start_match(
        self,
        game: str,
        *opponents: t.Opponent,
        mode: str | None = None,
        deck: str | None = None,
        **settings: Any,
    ) -> t.Match:
        """Set up a match, by default with a starter deck. `settings` are those of `NewMatch`."""
        deck = deck or await self._starter_deck(game, mode)
        body = {"game": game, "mode": mode, "deck": deck, "opponents": opponents, **settings}
        return await self.call(routes.create_match, cast(t.NewMatch, body))

    async def join(
        self, match_id: str, *, deck: str | None = None, invitation: str = ""
    ) -> t.Match:
        """Take a seat, by default with a starter deck. `invitation` is a link's secret."""
        if deck is None:
            match = await self.call(routes.get_match, id=match_id, invitation=invitation or None)
            deck = await self._starter_deck(match["game"], match["mode"])
        body: t.Joining = {"deck": deck, "invitation": invitation} if invitation else {"deck": deck}
        return await self.call(routes.join_match, body, id=match_id)

    async def create_tournament(
        self, name: str, game: str, format: str, **settings: Any
    ) -> t.Tournament:
        """Organise a tournament. `settings` are those of `NewTournament`."""
        body = {"name": name, "game": game, "format": format, **settings}
        return await self.call(routes.create_tournament, cast(t.NewTournament, body))

    async def change_tournament(self, tournament_id: str, **changes: Any) -> t.Tournament:
        """Before its start. `changes` are those of `PatchedTournamentChanges`."""
        body = cast(t.PatchedTournamentChanges, changes)
        return await self.call(routes.change_tournament, body, id=tournament_id)

    async def tournament(self, tournament_id: str) -> t.Tournament:
        """Its terms, standings, pairings and matches."""
        return await self.call(routes.get_tournament, id=tournament_id)

    async def join_tournament(
        self, tournament_id: str, *, deck: str | None = None, invitation: str = ""
    ) -> t.Tournament:
        """Enter, by default with a starter deck. `invitation` is a link's secret."""
        if deck is None:
            terms = await self.tournament(tournament_id)
            deck = await self._starter_deck(terms["game"], terms["mode"])
        body: t.TournamentJoining = {"deck": deck, "invitation": invitation}
        return await self.call(routes.join_tournament, body, id=tournament_id)

    async def start_tournament(self, tournament_id: str) -> t.Tournament:
        """Start one that you organise."""
        return await self.call(routes.start_tournament, id=tournament_id)

    async def withdraw(self, tournament_id: str) -> t.Tournament:
        """Leave a tournament, conceding its running matches."""
        return await self.call(routes.withdraw_from_tournament, id=tournament_id)

    async def rule(self, tournament_id: str, action: str, **details: Any) -> t.Tournament:
        """Use an organiser's power. `details` are those of `TournamentRuling`."""
        body = cast(t.TournamentRuling, {"action": action, **details})
        return await self.call(routes.rule_on_tournament, body, id=tournament_id)

    async def wait_for_prompt(self, match: t.Match | str) -> t.Match:
        """The match, or the one with this id, once it has a prompt for you or is over."""
        if isinstance(match, dict) and (match["prompt"] or is_over(match)):
            return match
        parameters = {"id": _id(match), "wait": _POLL_SECONDS}
        arguments = routes.get_match.arguments(None, parameters, None)
        while True:
            response = await self._send(arguments)
            if response.status_code != 304:
                latest: t.Match = read(response)
                if latest["prompt"] or is_over(latest):
                    return latest
                arguments["headers"]["If-None-Match"] = response.headers["ETag"]

    async def answer(self, match: t.Match, picks: Sequence[str]) -> t.Match:
        """Answer the match's prompt with option ids. However often it is sent, it counts once."""
        return await self.call(routes.make_move, _answer(match, picks), id=match["id"])

    async def preview(self, match: t.Match, picks: Sequence[str]) -> t.Preview:
        """What that answer would do. Nothing changes."""
        return await self.call(routes.preview_move, _answer(match, picks), id=match["id"])

    async def hint(self, match: t.Match | str) -> t.Hint:
        """What the `normal` bot would answer, if the match has `hints`."""
        return await self.call(routes.get_hint, id=_id(match))

    async def recap(self, match: t.Match | str, *, after: int | None = None) -> t.Recap:
        """What has happened since your last move, or after that `seq`."""
        return await self.call(routes.get_recap, id=_id(match), after=after)

    async def board(self, match: t.Match | str) -> t.Board:
        """The table in one shape for any game, with why a piece has no move."""
        return cast(t.Board, await self.call(routes.get_board, id=_id(match)))

    async def board_text(self, match: t.Match | str) -> str:
        return cast(str, await self.call(routes.get_board, id=_id(match), format="text"))

    async def board_png(self, match: t.Match | str) -> bytes:
        return cast(bytes, await self.call(routes.get_board, id=_id(match), format="png"))

    async def play(self, match: t.Match | str, choose: AsyncChooser) -> t.Match:
        """Answer each prompt with `choose(match, prompt)`, and give the match when it is over."""
        while prompt := (match := await self.wait_for_prompt(match))["prompt"]:
            picks = await choose(match, prompt)
            try:
                match = await self.answer(match, picks)
            except StalePrompt:
                # Another seat's move or the clock came first.
                match = match["id"]
        return match

    async def events(self, match_id: str, after: int = 0) -> AsyncGenerator[t.Event, None]:
        """The events after that `seq` as they happen, each once and in order, to the end."""
        async with aclosing(self.stream(match_id, after=str(after))) as messages:
            async for message in messages:
                if message["type"] == "event":
                    yield message["event"]
                elif message["type"] == "match" and is_over(message["match"]):
                    return

    async def stream(
        self, match_id: str | None = None, *, after: str = ""
    ) -> AsyncGenerator[t.StreamMessage, None]:
        """The messages of one match, or of all of yours, for ever. It reconnects where it was."""
        route = routes.stream_match if match_id else routes.stream_my_matches
        patience = Patience(self.server, self.retry_seconds)
        while True:
            reader = StreamReader(after)
            arguments = route.arguments(None, {"id": match_id}, None)
            arguments["headers"] = self._headers({"Last-Event-ID": after} if after else {})
            try:
                async with self._http.stream(**arguments) as response:
                    if not response.headers.get("Content-Type", "").startswith("text/event-stream"):
                        await response.aread()
                        raise unexpected(response) if response.is_success else error_of(response)
                    async for chunk in response.aiter_bytes():
                        patience.renew()
                        for message in reader.feed(chunk):
                            if message["type"] == "end":
                                raise BellpostError(message["code"], message["detail"])
                            yield message
                await asyncio.sleep(_RECONNECT_SECONDS)
            except (httpx.RequestError, ApiError) as failure:
                await asyncio.sleep(patience.pause_after(failure))
            after = reader.last_id

    async def _starter_deck(self, game: str, mode: str | None) -> str:
        page = await self.call(routes.list_decks, game=game, mode=mode, starter=True)
        for deck in page["results"]:
            if deck["legal"]:
                return deck["id"]
        raise BellpostError("no_starter_deck", "There is no starter deck to play: name a deck.")

    def _headers(self, others: dict[str, str]) -> dict[str, str]:
        return others | ({"Authorization": f"Bearer {self.token}"} if self.token else {})

    async def _send(self, arguments: dict[str, Any], *, repeatable: bool = True) -> httpx.Response:
        patience = Patience(self.server, self.retry_seconds, repeatable=repeatable)
        arguments = arguments | {"headers": self._headers(arguments["headers"])}
        while True:
            try:
                response = await self._http.request(**arguments)
                if response.is_success or response.status_code == 304:
                    return response
                raise error_of(response)
            except (httpx.RequestError, ApiError) as failure:
                if patience.finds_it_gone(arguments["method"], arguments["url"], failure):
                    return httpx.Response(204)
                await asyncio.sleep(patience.pause_after(failure))


def _id(match: t.Match | str) -> str:
    return match if isinstance(match, str) else match["id"]


def _answer(match: t.Match, picks: Sequence[str]) -> t.Answer:
    if match["prompt"] is None:
        raise BellpostError("no_prompt", "The match is not waiting for you.")
    if picks is None or isinstance(picks, str):
        raise BellpostError("bad_picks", f"Picks are a list of option ids, and not {picks!r}.")
    return {"prompt": match["prompt"]["id"], "picks": list(picks)}
