from pathlib import Path

import click

from cardrules_service.cli.flags import PATH, PORT, flag

TIMEOUT_SECONDS = 3
# "::" takes IPv4 too, and a container often has no "::1".
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "127.0.0.1"}


@click.command()
@flag("--host", default="127.0.0.1", help="The address that the service listens on.")
@flag("--http-port", type=PORT, default=8080, help="Its HTTP port.")
@flag("--tls-cert", type=PATH, help="Given if the service uses TLS.")
def health(host: str, http_port: int, tls_cert: Path | None) -> None:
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
            connection = HTTPSConnection(host, http_port, timeout=TIMEOUT_SECONDS, context=context)
        connection.request("GET", "/healthz")
        status = connection.getresponse().status
    except (OSError, HTTPException, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise click.ClickException(f"No answer from port {http_port} on {host}: {cause}.") from None
    if status != 200:
        raise click.ClickException(f"The service is not serving: /healthz answers {status}.")
    click.echo("SERVING")
