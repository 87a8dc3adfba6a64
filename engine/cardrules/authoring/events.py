"""Where a move tells what happened.

if events is not None:
    events.append({"passed": {"player": player}})
    if events.explains:
        events.say(PASSES.about(player=Who(player)))
"""

from typing import Final

from cardrules.core.json_reader import Json
from cardrules.core.speech import ENGLISH, Detail, Voice


class EventLog:
    """With a voice, each event needs its sentence, and may have fields that explain it."""

    def __init__(self, voice: Voice | None = None) -> None:
        self.told: Final[list[Json]] = []
        self.explains: Final = voice is not None
        self.voice: Final = voice or ENGLISH

    def append(self, event: Json) -> None:
        self.told.append(event)

    def say(self, sentence: Detail) -> None:
        """Gives the latest event its text."""
        self.told[-1]["text"] = sentence.opening(self.voice)


# None unless someone has asked, and then nothing is built.
Events = EventLog | None
