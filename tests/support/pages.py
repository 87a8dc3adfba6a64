"""Reading the docs."""

import re

from tests.support.random_games import GAME_IDS
from tests.support.shared_data import ROOT


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def rule_pages(listing):
    """The text of a game's own page, and of any that go on from it."""
    name = listing.id.replace("_", "-")
    others = {game.replace("_", "-") for game in GAME_IDS} - {name}
    pages = [page for page in ROOT.glob(f"docs/rules/{name}*.md") if page.stem not in others]
    return "\n".join(page.read_text("utf-8") for page in pages)
