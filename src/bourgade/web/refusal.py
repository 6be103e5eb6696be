"""The answer to a request that the server will not carry out."""

from typing import Final, Literal

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json

Code = Literal[
    "invalid", "forbidden", "missing", "conflict", "limit", "damaged", "storage", "failed"
]

STATUS: Final = {
    **{"invalid": 400, "forbidden": 403, "missing": 404, "conflict": 409, "limit": 429},
    **{"damaged": 422, "storage": 507, "failed": 500},
}


class Refusal(BourgadeError):
    """An error with a code that the page can act on."""

    def __init__(self, code: Code, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.status = status or STATUS[code]


def explain(error: BourgadeError) -> tuple[int, Json]:
    """The HTTP status and the JSON body of any error that a user caused."""
    refusal = error if isinstance(error, Refusal) else Refusal("invalid", str(error))
    return refusal.status, {"code": refusal.code, "error": str(refusal)}
