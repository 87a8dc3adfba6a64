"""A refusal is a value. Its words are put together only when someone reads them.

This module is never compiled, so that a `Violation` can be pickled.
"""

from collections.abc import Mapping

from cardrules.core.errors import CardRulesError
from cardrules.core.speech import ENGLISH, Detail, Said, Voice
from cardrules.core.text import Text
from cardrules.core.voices import voice_for


class Violation:
    """Why a move is refused, or what is ruinous about a legal one."""

    __slots__ = ("_facts", "_sentence", "_voice")

    def __init__(
        self, sentence: "Sentence", facts: Mapping[str, object], voice: Voice = ENGLISH
    ) -> None:
        self._sentence = sentence
        self._facts = facts
        self._voice = voice

    @property
    def rule(self) -> str:
        """A stable code, such as `TOO_WEAK`."""
        return self._sentence.rule

    @property
    def message(self) -> str:
        """A sentence for the player."""
        sentence, voice = self._sentence, self._voice
        template = sentence.plain_template if voice.plain else sentence.template
        return Said(template, dict(self._facts)).opening(voice)

    @property
    def details(self) -> dict[str, str]:
        """The facts in the message, for a program."""
        return {
            name: fact.for_program() if isinstance(fact, Detail) else str(fact)
            for name, fact in self._facts.items()
        }

    def in_language(self, language: str) -> "Violation":
        """The same violation with its message in another language, such as `ja` or `en-GB`."""
        return self.in_voice(voice_for(language, self._voice.names, self._voice.plain))

    def in_voice(self, voice: Voice) -> "Violation":
        """The same violation, told to one reader."""
        return Violation(self._sentence, self._facts, voice)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Violation)
            and self.rule == other.rule
            and self.message == other.message
            and self.details == other.details
        )

    def __hash__(self) -> int:
        return hash(self.rule)

    def __reduce__(self) -> tuple[object, ...]:
        texts = [self.in_language(language).message for language in ("en", "ja")]
        return _restored, (self.rule, texts, self.details, self._voice.language)

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"Violation({self.rule}: {self.message})"


def _restored(rule: str, texts: list[str], details: dict[str, object], language: str) -> Violation:
    sentence = Sentence(rule, *(text.replace("{", "{{").replace("}", "}}") for text in texts))
    return Violation(sentence, details, Voice(language))


class IllegalMove(CardRulesError):
    """A move that the rules refuse, or that cannot be read."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation

    @property
    def rule(self) -> str:
        return self.violation.rule


class Sentence:
    """One way of telling a player that they broke a rule. `{names}` are filled from the facts."""

    def __init__(self, rule: str, en: str, ja: str) -> None:
        self.rule = rule
        self.template = self.plain_template = Text(en, ja)

    def plainly(self, en: str, ja: str) -> "Sentence":
        """Adds the words for a plain voice, to a sentence that shows notation or an option."""
        self.plain_template = Text(en, ja)
        return self

    def about(self, **facts: object) -> Violation:
        return Violation(self, facts)


class RefusalCode:
    """A stable code and when it is given, as the game listing shows it."""

    def __init__(self, rule: str, en: str, ja: str) -> None:
        self.rule = rule
        self.meaning = Text(en, ja)

    def sentence(self, en: str, ja: str) -> Sentence:
        return Sentence(self.rule, en, ja)
