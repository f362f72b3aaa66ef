"""The server's key pair and the keys of a subscription, in unpadded base64url."""

from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from accounts.models import VapidKey

AUTH_SECRET_BYTES = 16


def server_key() -> VapidKey:
    """Made on first use. Of two processes that race, the second's insert fails and it reads."""
    if key := VapidKey.objects.first():
        return key
    return VapidKey.objects.get_or_create(id=1, defaults=_new_pair())[0]


def read_public_key(text: str) -> str:
    """Raises `ValueError` unless it is a point of P-256."""
    from cryptography.hazmat.primitives.asymmetric import ec

    point = urlsafe_base64_decode(text)
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    if point[0] != 4:
        raise ValueError("RFC 8291 allows no compressed point")
    return urlsafe_base64_encode(point)


def read_auth_secret(text: str) -> str:
    if len(secret := urlsafe_base64_decode(text)) != AUTH_SECRET_BYTES:
        raise ValueError("wrong length")
    return urlsafe_base64_encode(secret)


def _new_pair() -> dict[str, str]:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return {
        "private_key": urlsafe_base64_encode(key.private_numbers().private_value.to_bytes(32)),
        "public_key": urlsafe_base64_encode(point),
    }
