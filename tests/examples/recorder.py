"""A transport that notes each call as the example of its operation."""

import json
import re

import httpx

MOST_ITEMS, MOST_CHARACTERS = 2, 600
_SECRETS = ("token", "secret", "client_secret", "pass_token")
_KEPT_WHOLE = ("options", "seats", "players")


class Recorder(httpx.HTTPTransport):
    """A later call replaces an earlier one. A refusal is kept beside it, under its code."""

    def __init__(self, document):
        super().__init__()
        self.calls = {}
        self._routes = [
            (method.upper(), re.sub(r"{\w+}", "[^/]+", path), operation["operationId"])
            for path in sorted(document["paths"], key=lambda path: path.count("{"))
            for method, operation in document["paths"][path].items()
        ]

    def handle_request(self, request):
        sent, response = request.read(), super().handle_request(request)
        assert "Warning" not in response.headers, response.headers["Warning"]
        media_type = response.headers.get("Content-Type", "").partition(";")[0]
        if media_type == "text/event-stream":
            data = next(line[6:] for line in response.iter_lines() if line.startswith("data: "))
            response.close()
            response = httpx.Response(200, text=data)
        response.read()
        is_json = media_type in ("application/json", "text/event-stream") and response.content
        reply = response.json() if is_json else response.text[:MOST_CHARACTERS] or None
        call = {
            "call": f"{request.method} {request.url.raw_path.decode()}",
            "body": _shown(_body(request, sent), cut=False),
            "status": response.status_code,
            "media_type": media_type,
            "reply": _shown(reply),
        }
        operation = next(
            name
            for method, path, name in self._routes
            if method == request.method and re.fullmatch(path, request.url.path)
        )
        name = "done" if response.is_success else reply["code"]
        self.calls.setdefault(operation, {})[name] = call
        return response

    def heard(self, payload):
        """A webhook's call."""
        operation = f"on_{payload['type'].replace('.', '_')}"
        self.calls[operation] = {"done": {"body": _shown(payload)}}


def _body(request, sent):
    """A file stands as its name."""
    if request.headers.get("Content-Type", "").startswith("multipart/"):
        fields = re.findall(rb'; name="(\w+)"(?:; filename="(.*?)"|\r\n\r\n(.*)\r\n)', sent)
        return {name.decode(): (file or value).decode() for name, file, value in fields}
    return json.loads(sent) or None if sent else None


def _shown(value, name="", *, cut=True):
    """With secrets masked, and long lists of objects and long texts cut short."""
    if isinstance(value, dict):
        return {key: _shown(part, key, cut=cut) for key, part in value.items()}
    if isinstance(value, list):
        is_long = cut and value and isinstance(value[0], dict) and name not in _KEPT_WHOLE
        return [_shown(part, cut=cut) for part in (value[:MOST_ITEMS] if is_long else value)]
    if isinstance(value, str):
        text = re.sub(r"(?<=invitation=)[\w-]+", lambda found: _masked(found[0]), value)
        return _masked(text) if name in _SECRETS else text[:MOST_CHARACTERS]
    return value


def _masked(secret):
    return secret[:6].ljust(len(secret), "x")
