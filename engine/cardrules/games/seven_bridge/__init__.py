"""Seven Bridge: docs/rules/seven-bridge.md."""
