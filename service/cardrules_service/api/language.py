"""Choosing the language of messages."""

from functools import lru_cache

from cardrules.core.text import plain

LANGUAGES = ("en", "ja")
LONGEST_PREFERENCE = 256


def choose_language(preference: str) -> str:
    """The best language for a tag such as `ja-JP`, or for a whole `Accept-Language` header."""
    return _best(preference[:LONGEST_PREFERENCE]) if preference else LANGUAGES[0]


@lru_cache(maxsize=256)
def _best(preference: str) -> str:
    best, best_weight = LANGUAGES[0], 0.0
    for entry in plain(preference).lower().replace(" ", "").split(","):
        tag, _, weight_text = entry.partition(";q=")
        language = tag.replace("_", "-").split("-")[0]
        try:
            weight = float(weight_text or 1)
        except ValueError:
            continue
        if language in LANGUAGES and weight > best_weight:
            best, best_weight = language, weight
    return best
