import logging
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardrules_service.api.limits import Limits
from cardrules_service.cli.flags import PATH, PORT, Days, Guard, Seconds, flag
from cardrules_service.cli.keys import (
    API_KEYS_VARIABLE,
    KEYS_VARIABLE,
    load_api_keys,
    load_sealing_keys,
)
from cardrules_service.cli.version import compile_warning
from cardrules_service.sealing.keys import Keyring
from cardrules_service.sealing.ledger import MOST_DAYS, BadLedger, open_ledger
from cardrules_service.sealing.vault import Vault

if TYPE_CHECKING:
    from cardrules_service.dispatch.tracing import Exporters

TIMEOUT = Seconds(0.1, 86400)

logger = logging.getLogger(__name__)


@click.command()
@flag("--host", default="127.0.0.1", help="The address to listen on; :: for all, 0.0.0.0 for IPv4.")
@flag("--grpc-port", type=PORT, default=50051, help="The gRPC port; 0 takes a free one.")
@flag("--http-port", type=PORT, default=8080, help="The HTTP port; 0 takes a free one.")
@flag(
    "--api-keys-file",
    cls=Guard,
    type=PATH,
    help=f"A file with the keys that admit callers, instead of {API_KEYS_VARIABLE}.",
)
@flag(
    "--keys-file",
    type=PATH,
    help=f"A file with the keys for sealed games, instead of {KEYS_VARIABLE}.",
)
@flag("--require-sealed", is_flag=True, help="Refuse open games and open states.")
@flag(
    "--ledger",
    metavar="URL",
    default="",
    show_default=False,
    help="sqlite:FILE or redis://HOST:PORT. Each sealed state can then be played on only once.",
)
@flag(
    "--ledger-days",
    type=Days(0, MOST_DAYS, min_open=True),
    default=30,
    help="How long the ledger remembers a match that nobody plays.",
)
@flag(
    "--ledger-replicas",
    type=click.IntRange(0, 16),
    default=0,
    help="How many of Valkey's replicas must have a change before it is answered.",
)
@flag("--ledger-allow-eviction", is_flag=True, help="Take a Valkey that drops entries when full.")
@flag("--workers", type=click.IntRange(1, 256), default=1, help="Processes; one for each core.")
@flag(
    "--drain-seconds",
    type=Seconds(0, 3600),
    default=0,
    help="How long to go on answering after SIGTERM, while health says not serving.",
)
@flag("--tls-cert", type=PATH, help="A PEM certificate chain, for TLS on both ports.")
@flag("--tls-key", type=PATH, help="Its PEM private key.")
@flag("--tls-client-ca", cls=Guard, type=PATH, help="Admit only clients that this PEM CA signed.")
@flag("--cors-origins", default="", help="Origins whose pages may call, comma-separated, or *.")
@flag(
    "--log-format",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="The form of the log, on standard output.",
)
@flag(
    "--log-level",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    default="info",
    help="debug adds a line for each call.",
)
@flag(
    "--max-calls",
    type=click.IntRange(1, 4096),
    default=Limits.max_calls,
    help="Calls at once, on each port of each worker; more are refused.",
)
@flag(
    "--max-connections",
    type=click.IntRange(1, 1_000_000),
    default=Limits.max_connections,
    help="Connections, on each port of each worker.",
)
@flag(
    "--request-seconds",
    type=TIMEOUT,
    default=Limits.request_seconds,
    help="How long a client may take to send a request, or to read its response.",
)
@flag(
    "--idle-seconds",
    type=TIMEOUT,
    default=Limits.idle_seconds,
    help="How long a connection may sit between calls.",
)
def serve(
    host: str,
    grpc_port: int,
    http_port: int,
    api_keys_file: Path | None,
    keys_file: Path | None,
    require_sealed: bool,
    ledger: str,
    ledger_days: float,
    ledger_replicas: int,
    ledger_allow_eviction: bool,
    workers: int,
    drain_seconds: float,
    tls_cert: Path | None,
    tls_key: Path | None,
    tls_client_ca: Path | None,
    cors_origins: str,
    log_format: str,
    log_level: str,
    **limits: Any,
) -> None:
    """Serve gRPC, REST, Connect and gRPC-Web."""
    # Imported here, so that other commands start without the servers.
    from cardrules_service.cli.origins import read_origins
    from cardrules_service.dispatch.logs import start_logging

    # Before gRPC is loaded, which reads its own log settings then.
    start_logging(log_format, log_level)
    if warning := compile_warning():
        logger.warning(warning)

    from cardrules_service.process import ports, server, tls
    from cardrules_service.process.settings import Settings

    keys, ledger = load_sealing_keys(keys_file), ledger.strip()
    if not keys and (require_sealed or ledger):
        raise click.UsageError(
            f"{'--require-sealed' if require_sealed else '--ledger'} needs a key: "
            f"make one with `cardrules keygen`, and put it in {KEYS_VARIABLE}."
        )
    if workers > 1 and not hasattr(os, "fork"):
        raise click.UsageError("--workers needs a system with fork; run several servers instead.")
    try:
        settings = Settings(
            host=host,
            grpc_port=grpc_port,
            http_port=http_port,
            workers=workers,
            drain_seconds=drain_seconds,
            tls=tls.load_tls(tls_cert, tls_key, tls_client_ca),
            cors_origins=read_origins(cors_origins),
            limits=Limits(**limits),
            api_keys=load_api_keys(api_keys_file, keys),
            span_exporters=_span_exporters(),
        )
        opened = None
        if ledger:
            opened = open_ledger(ledger, ledger_days, ledger_replicas, ledger_allow_eviction)
        server.serve(Vault(Keyring(keys) if keys else None, require_sealed, opened), settings)
    except BadLedger as error:
        raise click.UsageError(f"--ledger: {error}.") from None
    except tls.BadTls as error:
        raise click.UsageError(str(error)) from None
    except ports.CannotListen as error:
        raise click.ClickException(str(error)) from None


def _span_exporters() -> "Exporters":
    from cardrules_service.dispatch.tracing import BadTracing, exporters_asked_for

    try:
        return exporters_asked_for()
    except BadTracing as error:
        # A platform may set these variables for every program, so they do not stop the start.
        logger.warning("The OTEL_* variables ask for tracing, but it is off: %s.", error)
        return []
