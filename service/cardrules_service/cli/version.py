"""Which version is installed, and which build of its engine."""

from importlib import resources

import click

import cardrules
from cardrules_service import __version__


def compile_warning() -> str:
    """What setup.py left to say if it tried to compile the engine and failed, or else nothing."""
    note = resources.files(cardrules) / "not_compiled.txt"
    return note.read_text("utf-8").strip() if note.is_file() else ""


def show_version(context: click.Context, _option: click.Parameter, is_asked: bool) -> None:
    if is_asked:
        build = "compiled" if cardrules.COMPILED else "pure Python"
        click.echo(f"cardrules {__version__} ({build} engine)")
        if warning := compile_warning():
            click.echo(f"Warning: {warning}", err=True)
        context.exit()
