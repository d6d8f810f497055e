"""Every refusal: a code for programs, the cause and the next step for people."""

from typing import Any


class CookpubError(Exception):
    def __init__(self, code: str, cause: str, next_step: str = "", **details: Any) -> None:
        super().__init__(f"{cause}\n{next_step}" if next_step else cause)
        self.code = code
        self.cause = cause
        self.details = details


class BadFile(CookpubError):
    """A file that cannot be read as what it should be."""

    def __init__(self, path: str, line: int | None, problem: str) -> None:
        place = f"{path}:{line}" if line else path
        super().__init__("bad_file", f"{place}: {problem}", path=path, line=line)
        self.path = path
        self.line = line
        self.problem = problem

    def as_json(self) -> dict[str, Any]:
        return {"path": self.path, "line": self.line or 1, "message": self.problem}
