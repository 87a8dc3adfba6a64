"""`--init`: writing an adapter to fill in."""

from pathlib import Path

from cardrules import CardRulesError
from cardrules.core.text import loose_name, quoted
from cardrules_conformance.common import CannotCheck
from cardrules_conformance.engine import find_id

TEMPLATES = Path(__file__).parent / "templates"
# Each language's file, and the command that runs it.
LANGUAGES = {
    "javascript": ("adapter.mjs", "node"),
    "python": ("adapter.py", "python3"),
    "go": ("adapter.go", "go run"),
}
_OTHER_NAMES = {"js": "javascript", "node": "javascript", "py": "python", "golang": "go"}


def write_adapter(language: str, game: str | None) -> str:
    """Writes it in the working folder, and returns what to do next. Raises `OSError`."""
    known = _OTHER_NAMES.get(loose_name(language), loose_name(language))
    if known not in LANGUAGES:
        raise CannotCheck(f"--init takes {', '.join(LANGUAGES)}, not {quoted(language)}.")
    try:
        game = find_id(game or "daifugo")
    except CardRulesError as error:
        raise CannotCheck(str(error)) from None
    name, runner = LANGUAGES[known]
    text = (TEMPLATES / name).read_text("utf-8").replace("--game daifugo", f"--game {game}")
    try:
        with Path(name).open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise CannotCheck(f"{name} is there already, and was left as it is.") from None
    return (
        f"Wrote {name}. Fill in its functions, and then find your engine's options:\n"
        f'cardrules conform --game {game} --exec "{runner} {name}" --detect'
    )
