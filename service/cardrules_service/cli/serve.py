from pathlib import Path

import click

from cardrules_service.cli.flags import flag
from cardrules_service.cli.keys import KEYS_VARIABLE, load_keyring

PORT = click.IntRange(0, 65535)


@click.command()
@flag("--host", default="127.0.0.1", help="The address to listen on; 0.0.0.0 for all.")
@flag("--grpc-port", type=PORT, default=50051, help="The gRPC port; 0 takes a free one.")
@flag("--http-port", type=PORT, default=8080, help="The HTTP port; 0 takes a free one.")
@flag(
    "--keys-file",
    type=click.Path(path_type=Path, readable=False),
    help=f"A file with the keys for sealed games, instead of {KEYS_VARIABLE}.",
)
@flag("--require-sealed", is_flag=True, help="Refuse open games and open states.")
def serve(
    host: str, grpc_port: int, http_port: int, keys_file: Path | None, require_sealed: bool
) -> None:
    """Serve gRPC and REST."""
    # Imported here, so that other commands start without the servers.
    from cardrules_service.referee import Referee
    from cardrules_service.sealing.vault import Vault
    from cardrules_service.serving import ports, server

    keyring = load_keyring(keys_file)
    if require_sealed and keyring is None:
        raise click.UsageError(
            f"--require-sealed needs a key: make one with `cardrules keygen`, "
            f"and put it in {KEYS_VARIABLE}."
        )
    try:
        server.serve(Referee(Vault(keyring, require_sealed)), host, grpc_port, http_port)
    except ports.CannotListen as error:
        raise click.ClickException(str(error)) from None
