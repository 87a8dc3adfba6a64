"""Other people's bots: racing them, and seating them on a UECda server. See docs/bots.md."""

from cardrules_arena.turn import Turn

__all__ = ["Turn"]
