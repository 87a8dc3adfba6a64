"""Reading --cors-origins."""

import re

import click

from cardrules.core.text import plain, quoted

_ORIGIN = re.compile(r"([a-z][a-z0-9+.-]*)://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def read_origins(text: str) -> frozenset[str]:
    """Each as a browser sends it: in lower case, without a default port or a final slash."""
    origins = set()
    for entry in plain(text).lower().replace(",", " ").split():
        if entry == "*":
            origins.add(entry)
        elif found := _ORIGIN.fullmatch(entry):
            scheme, host, port = found.groups("")
            origins.add(f"{scheme}://{host}{'' if port == _DEFAULT_PORTS.get(scheme) else port}")
        else:
            raise click.UsageError(
                f"--cors-origins: {quoted(entry)} is not * or an origin "
                "such as https://example.com."
            )
    return frozenset(origins)
