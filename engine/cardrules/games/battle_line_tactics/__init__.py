"""Battle Line with troops and tactics: docs/rules/battle-line-tactics.md."""
