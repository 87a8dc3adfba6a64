"""Checking another engine against this one. docs/conformance.md describes it."""
