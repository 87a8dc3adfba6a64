from cardrules import InvalidArgument


class BadValue(Exception):
    """Gathers the path on its way out, so that good input never pays for one."""

    def __init__(self, cause: str, path: str = "") -> None:
        self.cause = cause
        self.path = path

    def of_field(self, outer_path: str) -> InvalidArgument:
        return InvalidArgument((outer_path + self.path).lstrip(".") or "body", self.cause)
