"""A refusal is a value. Its words are put together only when someone reads them."""

from typing import Final

from cardrules.core.text import Text


class Detail:
    """A fact in a violation that a program and a player read differently."""

    def for_program(self) -> str:
        raise NotImplementedError

    def for_player(self, language: str) -> str:
        raise NotImplementedError


class Term(Detail):
    """A word of the game: a stable code for programs, and its name in each language."""

    def __init__(self, code: str, en: str, ja: str) -> None:
        self.code: Final = code
        self.text: Final = Text(en, ja)

    def for_program(self) -> str:
        return self.code

    def for_player(self, language: str) -> str:
        return self.text.in_language(language)


class Violation:
    """Why a move is refused, or what is ruinous about a legal one."""

    def __init__(
        self, rule: str, template: Text, facts: dict[str, object], language: str = "en"
    ) -> None:
        self.rule: Final = rule
        self._template: Final = template
        self._facts: Final = facts
        self._language: Final = language

    @property
    def message(self) -> str:
        """A sentence for the player."""
        words = {
            name: fact.for_player(self._language) if isinstance(fact, Detail) else fact
            for name, fact in self._facts.items()
        }
        return self._template.in_language(self._language).format_map(words)

    @property
    def details(self) -> dict[str, str]:
        """The facts in the message, for a program."""
        return {
            name: fact.for_program() if isinstance(fact, Detail) else str(fact)
            for name, fact in self._facts.items()
        }

    def in_language(self, language: str) -> "Violation":
        """The same violation with its message in `en` or `ja`."""
        return Violation(self.rule, self._template, self._facts, language)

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
        return _restored, (self.rule, texts, self.details, self._language)

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"Violation({self.rule}: {self.message})"


def _restored(rule: str, texts: list[str], details: dict[str, object], language: str) -> Violation:
    en, ja = [text.replace("{", "{{").replace("}", "}}") for text in texts]
    return Violation(rule, Text(en, ja), details, language)


class Sentence:
    """One way of telling a player that they broke a rule. `{names}` are filled from the facts."""

    def __init__(self, rule: str, en: str, ja: str) -> None:
        self.rule: Final = rule
        self.template: Final = Text(en, ja)

    def about(self, **facts: object) -> Violation:
        return Violation(self.rule, self.template, facts)


class RefusalCode:
    """A stable code and when it is given, as the game listing shows it."""

    def __init__(self, rule: str, en: str, ja: str) -> None:
        self.rule: Final = rule
        self.meaning: Final = Text(en, ja)

    def sentence(self, en: str, ja: str) -> Sentence:
        return Sentence(self.rule, en, ja)
