"""Thin helpers over the generated stubs in `cardrules.v1`."""

from cardrules_client.channel import open_channel
from cardrules_client.match import Match
from cardrules_client.refusal import refusal_of

__all__ = ["Match", "open_channel", "refusal_of"]
