"""uvicorn's HTTP protocol, with the API's shape of error for a request that it cannot read."""

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_REFUSAL = msgspec.json.encode(
    {
        "code": "bad_request",
        "detail": "The request is not valid HTTP, or its URL is longer than 65,535 bytes.",
        "errors": [],
    }
)


class Protocol(HttpToolsProtocol):
    def send_400_response(self, msg: str) -> None:
        self.transport.write(
            b"HTTP/1.1 400 Bad Request\r\ncontent-type: application/json\r\n"
            b"content-length: %d\r\nconnection: close\r\n\r\n%b" % (len(_REFUSAL), _REFUSAL)
        )
        self.transport.close()
