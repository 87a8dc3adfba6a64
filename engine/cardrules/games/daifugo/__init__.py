"""Daifugō: docs/rules/daifugo.md and docs/rules/daifugo-house-rules.md."""
