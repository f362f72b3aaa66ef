"""Replies that grow with an account's history, and so are made a part at a time."""

from collections.abc import Iterator

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header


class Download(StreamingHttpResponse):
    """Each part takes its own turn on a thread, so keep no cursor or transaction between parts."""

    def __init__(self, parts: Iterator[bytes], content_type: str, name: str) -> None:
        headers = {"Content-Disposition": content_disposition_header(True, name)}
        super().__init__(parts, content_type, headers=headers)
