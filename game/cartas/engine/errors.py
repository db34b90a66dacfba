"""What the engine answers when it won't do as asked."""

from typing import Any, NamedTuple

Json = dict[str, Any]


class EngineError(Exception):
    """`status` is HTTP's. A refusal by the rules has its `detail` in Portuguese, for the player."""

    def __init__(self, code: str, detail: str, status: int = 422, **extra: object) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.status = status
        self.extra = extra

    def problem(self) -> Json:
        return {"status": self.status, "code": self.code, "detail": self.detail, **self.extra}


def require(holds: object, code: str, detail: str) -> None:
    if not holds:
        raise EngineError(code, detail)


class Problem(NamedTuple):
    """A fault in content. `path` leads to the value inside the file."""

    file: str
    path: str
    cause: str

    def __str__(self) -> str:
        line = ": ".join(part for part in self if part)
        # A file's keys are anybody's text, and this line goes to a terminal.
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


class ContentError(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
