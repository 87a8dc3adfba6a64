"""Sealed games: states that can pass through players' devices. See docs/security.md."""
