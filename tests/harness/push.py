"""A push service and a browser's end of it, written from the RFCs on `cryptography` alone."""

import base64
import json
import re
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.harness.processes import HOST, eventually


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Subscription:
    def __init__(self, origin, key=None, auth=None):
        self.origin, self.path = origin, f"/push/{secrets.token_hex(8)}"
        self.key = key or ec.generate_private_key(ec.SECP256R1())
        self.auth = auth or secrets.token_bytes(16)
        self.public = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(self.public), "auth": encoded(self.auth)}
        self.json = {"endpoint": origin + self.path, "expirationTime": None, "keys": keys}

    def decrypt(self, body):
        """RFC 8291 sections 3 and 4, in the framing of RFC 8188."""
        salt, record_size, sender, record = body[:16], body[16:20], body[21:86], body[86:]
        assert len(body) <= 4_096
        assert body[20] == 65
        assert len(record) < int.from_bytes(record_size), "a push is one record"
        shared = self.key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self.public + sender
        secret = HKDF(SHA256(), 32, self.auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]

    def read(self, headers, body, server_key):
        """The message, if its request is as RFCs 8030, 8291 and 8292 ask."""
        assert headers["Content-Encoding"] == "aes128gcm"
        assert headers["TTL"].isdigit()
        assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"], re.ASCII)
        assert headers["Urgency"] in ("very-low", "low", "normal", "high")
        assert body[21:86] != decoded(server_key), "the signing key must not also encrypt"
        self._check_signature(headers["Authorization"], server_key)
        return json.loads(self.decrypt(body))

    def _check_signature(self, authorization, server_key):
        token, key = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", authorization).groups()
        assert key == server_key
        header, claims, signature = map(decoded, token.split("."))
        assert json.loads(header)["alg"] == "ES256"
        assert len(signature) == 64
        r, s = int.from_bytes(signature[:32]), int.from_bytes(signature[32:])
        signed = token.rpartition(".")[0].encode()
        _point(decoded(key)).verify(encode_dss_signature(r, s), signed, ec.ECDSA(SHA256()))
        claims = json.loads(claims)
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() <= 24 * 3_600
        assert claims["sub"].startswith(("mailto:", "https://"))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, status = self.rfile.read(int(self.headers["Content-Length"])), self.server.status
        if status == 201:
            self.server.taken.append((self.path, self.headers, body))
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    """A context manager, on loopback. It answers `status`."""

    def __init__(self):
        super().__init__((HOST, 0), _Handler)
        self.origin, self.status, self.taken = f"http://{HOST}:{self.server_port}", 201, []

    def __enter__(self):
        threading.Thread(target=self.serve_forever).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def wait_for(self, subscription, title, server_key):
        def found():
            own = (taken for path, *taken in self.taken if path == subscription.path)
            pushes = (subscription.read(*taken, server_key) for taken in own)
            return next((push for push in pushes if push["title"].startswith(title)), None)

        return eventually(found, f"a push: {title}")
