"""What any game needs to keep each house rule in one place.

rule     a rule: its option, its fields, its refusals, and the hooks that it overrides
fields   a piece of state, declared once
layout   the fields of one choice of options: their resets, bytes, view and checks
"""
