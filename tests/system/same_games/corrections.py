"""Results of the release that were wrong, and so may differ now.

Each correction is a function of a `Difference` (see compare.py) that says whether it explains it.
Keep it narrow, and say in its docstring what was wrong. For example:

    def two_deals(found):
        '''The release said "All 2 deals".'''
        return found.kind == "facts" and "All 2 deals" in str(found.old)

A difference in `state` that is explained ends the match, since the games have parted.
"""

CORRECTIONS = []
