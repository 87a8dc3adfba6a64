"""Reading the certificate and its key, with a plain message for each way that this fails."""

import ssl
from dataclasses import dataclass, field
from pathlib import Path

import grpc


class BadTls(Exception):
    pass


@dataclass(frozen=True)
class Tls:
    """The same identity twice: as PEM for gRPC, and as a context for HTTP."""

    chain: bytes
    key: bytes = field(repr=False)
    # With this, every client must show a certificate that it has signed.
    client_ca: bytes | None
    context: ssl.SSLContext

    def for_grpc(self) -> grpc.ServerCredentials:
        is_mutual = self.client_ca is not None
        return grpc.ssl_server_credentials([(self.key, self.chain)], self.client_ca, is_mutual)


def load_tls(
    cert_file: Path | None, key_file: Path | None, client_ca_file: Path | None = None
) -> Tls | None:
    if cert_file is None and key_file is None and client_ca_file is None:
        return None
    if cert_file is None or key_file is None:
        raise BadTls("TLS needs both --tls-cert and --tls-key.")
    chain, key = _matching_pair(_read(cert_file, "--tls-cert"), _read(key_file, "--tls-key"))
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.set_alpn_protocols(["http/1.1"])
    try:
        context.load_cert_chain(cert_file, key_file)
    except ssl.SSLError as error:
        raise BadTls(f"--tls-cert: OpenSSL refuses it ({error.reason}).") from None
    client_ca = None
    if client_ca_file is not None:
        client_ca = _authorities(_read(client_ca_file, "--tls-client-ca"))
        context.load_verify_locations(cadata=client_ca.decode())
        context.verify_mode = ssl.CERT_REQUIRED
        # From Python 3.13 this would refuse certificates that the gRPC port admits.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return Tls(chain, key, client_ca, context)


def _read(path: Path, flag: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        # The path is not repeated: it may be the key itself, given here by mistake.
        raise BadTls(f"{flag}: cannot read the file: {error.strerror}.") from None


def _authorities(pem: bytes) -> bytes:
    from cryptography import x509
    from cryptography.hazmat.primitives.serialization import Encoding

    try:
        return b"".join(
            ca.public_bytes(Encoding.PEM) for ca in x509.load_pem_x509_certificates(pem)
        )
    except ValueError:
        raise BadTls("--tls-client-ca: the file holds no certificate in PEM form.") from None


def _matching_pair(cert_pem: bytes, key_pem: bytes) -> tuple[bytes, bytes]:
    # Imported here, to keep them out of a start-up without TLS.
    from cryptography import x509
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives import serialization
    from cryptography.hazmat.primitives.asymmetric import ec, rsa

    try:
        chain = x509.load_pem_x509_certificates(cert_pem)
    except ValueError:
        raise BadTls("--tls-cert: the file holds no certificate in PEM form.") from None
    try:
        key = serialization.load_pem_private_key(key_pem, password=None)
    except TypeError:
        raise BadTls("--tls-key: the key has a passphrase; give one without.") from None
    except (ValueError, UnsupportedAlgorithm):
        raise BadTls("--tls-key: the file holds no private key in PEM form.") from None
    if not isinstance(key, rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey):
        raise BadTls("--tls-key: gRPC clients need an RSA or ECDSA key.")
    if key.public_key() != chain[0].public_key():
        raise BadTls("--tls-key is not the key of the first certificate in --tls-cert.")
    pem = serialization.Encoding.PEM
    return (
        b"".join(certificate.public_bytes(pem) for certificate in chain),
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
    )
