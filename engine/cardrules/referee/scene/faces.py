"""How to draw the cards that are not playing cards."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER, Card
from cardrules.core.speech import Voice
from cardrules.referee.match import Variant
from cardrules.referee.scene.rows import FACE, Row

_PLAYING_CARDS: Final = frozenset(BY_SUIT.names[:JOKER])


def faces_of(variant: Variant, language: str) -> dict[str, Row]:
    """By the card's name."""
    faces: dict[str, Row] | None = variant.faces.get(language)
    if faces is None:
        faces = variant.faces[language] = _all_faces(variant, Voice(language, plain=True))
    return faces


def _all_faces(variant: Variant, voice: Voice) -> dict[str, Row]:
    deck, listing = variant.definition.deck, variant.definition.listing
    texts: dict[str, list[str]] = {}
    for special in listing.special_cards:
        option = listing.options_by_name.get(special.option)
        if option is None or variant.settings.is_chosen(option):
            for name in special.cards:
                texts.setdefault(name, []).append(special.meaning.in_language(voice.language))
    faces: dict[str, Row] = {}
    for number, name in enumerate(deck.names):
        if name not in _PLAYING_CARDS:
            words, mark, colour = deck.face(Card(number), voice)
            text = voice.choose(" ", "").join(dict.fromkeys(texts.get(name, [])))
            faces[name] = Row(FACE, (name, words, mark, colour, text))
    return faces
