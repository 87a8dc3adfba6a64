"""Battle Line with playing cards: docs/rules/battle-line.md."""
