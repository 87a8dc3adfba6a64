"""The example's rule as a game of its own, as `derive` makes one."""

from cardrules_ace_guard import MEANING, NAMES, RULE

from cardrules.plugin import daifugo

GAME = daifugo.derive("ace_guard_daifugo", NAMES, MEANING, [RULE])
