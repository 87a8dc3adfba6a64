"""Certificates for 127.0.0.1, made for one test run."""

import ipaddress
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

PEM = serialization.Encoding.PEM


def key_pem(key, passphrase=None):
    lock = (
        serialization.BestAvailableEncryption(passphrase)
        if passphrase
        else serialization.NoEncryption()
    )
    return key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, lock)


def identity(name, signer=None):
    """A certificate and its key. Without the name and key of a signer, it is an authority."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    issuer, issuers_key = signer or (name, key)
    names = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    issuer, subject = (x509.Name.from_rfc4514_string(f"CN={each}") for each in (issuer, name))
    builder = x509.CertificateBuilder(
        issuer, subject, key.public_key(), 1, now - timedelta(1), now + timedelta(1)
    )
    if signer is None:
        builder = builder.add_extension(x509.BasicConstraints(True, None), True)
    signed = builder.add_extension(names, False).sign(issuers_key, hashes.SHA256())
    return signed.public_bytes(PEM), key
