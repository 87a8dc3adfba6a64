"""Reading and writing the files that the flags name."""

from pathlib import Path

from cardrules_conformance.common import CannotCheck
from cardrules_service.records.files import UnreadableFile, decode


def read_text(path: Path, largest: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
        if len(data) > largest:
            raise UnreadableFile(f"It has more than {largest} bytes.")
        return decode(data)
    except (OSError, UnreadableFile) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise CannotCheck(f"{path} cannot be read: {cause}") from None


def write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise CannotCheck(f"{path} cannot be written: {error.strerror}.") from None
