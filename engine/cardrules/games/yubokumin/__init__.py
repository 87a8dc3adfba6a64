"""Yūbokumin: docs/rules/yubokumin.md."""
