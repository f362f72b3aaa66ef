"""A resolver and a transport that stand in for the network, so that nothing is connected to."""

import io
import json
from email import message_from_bytes
from ipaddress import ip_address

from accounts.delivery import transport

URL = "https://hooks.example.org/bell?key=1"
PUBLIC = "11.22.33.44"


class FakeNetwork:
    """Every name leads to `addresses`, where a receiver answers `reply` and notes its `calls`."""

    def __init__(self, monkeypatch):
        self.addresses, self.lookups, self.wires = [PUBLIC], [], []
        self.answer(200)
        monkeypatch.setattr(transport, "resolve", self.resolve)
        monkeypatch.setattr(transport, "connect", self.connect)
        monkeypatch.setattr(transport, "tls", lambda: self)

    def answer(self, status, *headers, body=""):
        self.reply = "\r\n".join([f"HTTP/1.1 {status} X", *headers, "", body]).encode()

    def resolve(self, host):
        self.lookups.append(host)
        return [ip_address(address) for address in self.addresses]

    def connect(self, address, port, seconds):
        self.wires.append(FakeSocket((str(address), port), self.reply))
        return self.wires[-1]

    def wrap_socket(self, wire, server_hostname):
        wire.tls_name = server_hostname
        return wire

    def calls(self):
        """Those made since this was last asked."""
        wires, self.wires = self.wires, []
        return wires


class FakeSocket:
    tls_name = None

    def __init__(self, peer, reply):
        self.peer, self.sent, self.recv_into = peer, b"", io.BytesIO(reply).readinto

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def settimeout(self, seconds):
        pass

    def send(self, data):
        self.sent += data[:1_000]
        return len(data[:1_000])

    @property
    def headers(self):
        return dict(message_from_bytes(self.sent.partition(b"\r\n")[2]))

    @property
    def body(self):
        return self.sent.partition(b"\r\n\r\n")[2]

    @property
    def form(self):
        """The parts of a multipart body, by name."""
        parts = message_from_bytes(self.sent.partition(b"\r\n")[2]).get_payload()
        return {part.get_param("name", header="Content-Disposition"): part for part in parts}

    @property
    def json(self):
        if self.headers["Content-Type"].startswith("multipart/form-data"):
            return json.loads(self.form["payload_json"].get_payload(decode=True))
        return json.loads(self.body)
