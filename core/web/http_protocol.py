"""uvicorn's HTTP protocol, with a limit on headers, no upgrades, and the API's shape of error."""

import httptools
import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from core.web.cors import cors_headers

MAX_HEAD_BYTES = 128 * 1024


class Protocol(HttpToolsProtocol):
    # The parser keeps all that is not body, trailers included, and has no limit of its own.
    _not_body = 0
    _plain_head = b""
    """The head of a request that offered an upgrade, without the offer."""

    def data_received(self, data: bytes) -> None:
        self._not_body += len(data)
        self._unset_keepalive_if_required()
        try:
            while data:
                data = self._parse(data)
        except httptools.HttpParserError:
            detail = "The request is not valid HTTP, or its URL is longer than 65,535 bytes."
            self._refuse(b"400 Bad Request", "bad_request", detail)
        if self._not_body > MAX_HEAD_BYTES and not self.transport.is_closing():
            detail = f"A request's URL and headers may be at most {MAX_HEAD_BYTES:,} bytes."
            self._refuse(b"431 Request Header Fields Too Large", "too_large", detail)

    def _parse(self, data: bytes) -> bytes:
        """Gives what is still to be parsed.

        Java's HttpClient and `curl --http2` offer `Upgrade: h2c`, at which httptools skips the
        body. So a new parser reads the request again without that header.
        """
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as stop:
            if head := self._plain_head:
                self._plain_head, self.parser = b"", httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
                return head + data[stop.args[0] :]
        return b""

    def on_headers_complete(self) -> None:
        self._not_body = 0
        if self.parser.should_upgrade() and b"upgrade" in dict(self.headers):
            version = self.parser.get_http_version().encode()
            lines = [b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, version)]
            lines += [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
            self._plain_head = b"\r\n".join([*lines, b"", b""])
        else:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._not_body = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._plain_head:
            super().on_message_complete()

    def _refuse(self, status: bytes, code: str, detail: str) -> None:
        body = msgspec.json.encode({"code": code, "detail": detail, "errors": []})
        cors = b"".join(b"%b: %b\r\n" % header for header in cors_headers(self.headers or ()))
        self.transport.write(
            b"HTTP/1.1 %b\r\ncontent-type: application/json\r\ncontent-length: %d\r\n%b"
            b"connection: close\r\n\r\n%b" % (status, len(body), cors, body)
        )
        self.transport.close()
