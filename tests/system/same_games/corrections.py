"""Results of the release that were wrong, and so may differ now.

Each correction is a function of a `Difference` (see compare.py) that says whether it explains it.
Keep it narrow, and say in its docstring what was wrong. For example:

    def two_deals(found):
        '''The release said "All 2 deals".'''
        return found.kind == "facts" and "All 2 deals" in str(found.old)

A difference in `state` that is explained ends the match, since the games have parted.
"""


def joker_always_cost_twenty(found):
    """The listing said that a joker costs 20, which is now only the default of `joker_charge`."""
    hedged = str(found.old).replace("costs 20 and", "usually costs 20, and")
    return found.kind == "listing" and found.new == hedged.replace("残ると20点", "残ると通常は20点")


CORRECTIONS = [joker_always_cost_twenty]
