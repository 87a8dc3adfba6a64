from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardrules_service.cli.flags import PATH, PORT, flag

if TYPE_CHECKING:
    from ssl import SSLContext

TIMEOUT_SECONDS = 3
# "::" takes IPv4 too, and a container often has no "::1".
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "127.0.0.1"}


@click.command()
@flag("--host", default="127.0.0.1", help="The address that the service listens on.")
@flag("--http-port", type=PORT, default=8080, help="Its HTTP port.")
@flag("--tls-cert", type=PATH, help="Given if the service uses TLS.")
@flag("--tls-client-cert", type=PATH, help="The PEM certificate to show, under mutual TLS.")
@flag("--tls-client-key", type=PATH, help="Its PEM private key, unless that file holds it too.")
def health(
    host: str,
    http_port: int,
    tls_cert: Path | None,
    tls_client_cert: Path | None,
    tls_client_key: Path | None,
) -> None:
    """Exit 0 if the local service is healthy, and 1 if not."""
    import ssl
    from http.client import HTTPConnection, HTTPException, HTTPSConnection

    host = _LOOPBACK_OF.get(host, host)
    try:
        if tls_cert is None:
            connection = HTTPConnection(host, http_port, TIMEOUT_SECONDS)
        else:
            # The certificate is for the public name, not this address, and nothing secret is sent.
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
            if tls_client_cert is not None:
                _show_certificate(context, tls_client_cert, tls_client_key)
            connection = HTTPSConnection(host, http_port, timeout=TIMEOUT_SECONDS, context=context)
        connection.request("GET", "/healthz")
        status = connection.getresponse().status
    except (OSError, HTTPException, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        hint = " Under mutual TLS, give --tls-client-cert." if tls_cert else ""
        message = f"No answer from port {http_port} on {host}: {cause}.{hint}"
        raise click.ClickException(message) from None
    if status != 200:
        raise click.ClickException(f"The service is not serving: /healthz answers {status}.")
    click.echo("SERVING")


def _show_certificate(context: "SSLContext", certificate: Path, key: Path | None) -> None:
    try:
        # An empty passphrase, since OpenSSL would otherwise wait for one to be typed.
        context.load_cert_chain(certificate, key, password="")
    except OSError as error:
        message = f"--tls-client-cert and --tls-client-key cannot be used: {error.strerror}."
        raise click.ClickException(message) from None
