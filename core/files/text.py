"""From an upload's bytes to text."""

from contextlib import suppress

import chardet

MAX_FILE_BYTES = 10 * 1024 * 1024
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]

_SIGNATURES = {
    b"PK\x03\x04": "a spreadsheet, a document or a ZIP archive",
    b"\xd0\xcf\x11\xe0": "an Office file",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}


class UnreadableFile(ValueError):
    """`code` is stable. The message names the cause, and the line if there is one."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {message}" if line else message)
        self.code = code
        self.line = line


def decode_text(data: bytes, most_bytes: int = MAX_FILE_BYTES) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with no BOM and `\\n` ending each line."""
    if len(data) > most_bytes:
        raise UnreadableFile("too_large", f"The file may be at most {most_bytes:,} bytes.")
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise UnreadableFile("not_text", f"This is {kind}. Save it as plain text or CSV.")
    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=most_bytes)
    with suppress(UnicodeError):
        if found["encoding"] and "\0" not in (text := data.decode(found["encoding"])):
            return plain_lines(text)
    raise UnreadableFile("not_text", "This is not text in UTF-8, UTF-16 or Windows-1252.")


def plain_lines(text: str) -> str:
    """The text with no BOM, no DOS end-of-file mark, and `\\n` ending each line."""
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
