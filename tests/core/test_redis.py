"""`rediss://`, against a real Redis with a self-signed certificate."""

import subprocess

import pytest
from kombu import Connection
from kombu.exceptions import OperationalError
from redis import ConnectionError

from config import environment
from core.redis import redis_with_timeout
from tests.harness.processes import HOST, NotInstalled
from tests.harness.stores import Redis


class SecureRedis(Redis):
    def command(self):
        names = ["-subj", "/CN=Redis", "-addext", f"subjectAltName=IP:{HOST}"]
        making = ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", *names]
        subprocess.run([*making, "-keyout", "key", "-out", "cert"], check=True, cwd=self.folder)
        tls = ["--tls-cert-file", "cert", "--tls-key-file", "key", "--tls-auth-clients", "no"]
        return [*super().command(), "--port", "0", "--tls-port", str(self.port), *tls]


def test_the_certificate_is_verified_and_the_url_can_name_a_ca(monkeypatch, settings):
    def broker(url):
        monkeypatch.setenv("REDIS_URL", url)
        settings.REDIS_URL = environment.redis("REDIS_URL")
        with Connection(settings.REDIS_URL) as connection:
            connection.ensure_connection(max_retries=0)

    try:
        redis = SecureRedis()
    except NotInstalled as missing:
        pytest.skip(str(missing))
    with redis:
        url, trusting = f"rediss://{HOST}:{redis.port}/0", f"?ssl_ca_certs={redis.folder}/cert"
        for refused in (url, url.replace(HOST, "localhost") + trusting):
            with pytest.raises(OperationalError, match="CERTIFICATE_VERIFY_FAILED"):
                broker(refused)
            with pytest.raises(ConnectionError, match="CERTIFICATE_VERIFY_FAILED"):
                redis_with_timeout(5).ping()
        broker(url + trusting)
        assert redis_with_timeout(5).ping()
