"""Fuzzers for what the service reads. See fuzz/README.md."""
