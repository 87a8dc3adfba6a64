"""Yūbokumin's optional rules: each module has one rule, with its option."""
