"""Seven Bridge's house rules: each module has one rule, or a family, with its options and words."""
