import click

from cardrules_service.sealing.keys import new_key


@click.command()
def keygen() -> None:
    """Print a new key for sealing games, or for admitting callers."""
    click.echo(new_key())
