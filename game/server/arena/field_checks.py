"""Checks a request's fields against the TypedDict that the client and the server share."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Generic, Literal, cast, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from game.jokenghost.arena.rules.requests import Fields


class BadFieldError(Exception):
    """The named field is missing, unknown or of the wrong type."""

    def __init__(self, field: str) -> None:
        super().__init__(field)
        # It may be the client's own text, and is sent back.
        self.field = field[:40]


class FieldChecker(Generic[Fields]):
    """`checked_as` replaces the declared types of some fields, such as with narrower ones."""

    def __init__(
        self, fields: type[Fields], unknown: Literal["ignore", "forbid"], **checked_as: object
    ) -> None:
        if strays := checked_as.keys() - fields.__annotations__.keys():
            raise TypeError(f"{fields.__name__} has no {sorted(strays)}")
        self._fields: Any = fields
        self._config = ConfigDict(strict=True, extra=unknown)
        self._checked_as = checked_as

    def check(self, message: Mapping[str, object]) -> Fields:
        """Returns the message itself: a strict check converts nothing. Raises BadFieldError."""
        try:
            self._model.model_validate(message)
        except ValidationError as error:
            raise BadFieldError(str(error.errors()[0]["loc"][0])) from error
        return cast(Fields, message)

    @cached_property
    def _model(self) -> type[BaseModel]:
        """Pydantic reads the standard library's TypedDict only from Python 3.12 on."""
        members: dict[str, Any] = {
            name: (hint, ... if name in self._fields.__required_keys__ else None)
            for name, hint in (get_type_hints(self._fields) | self._checked_as).items()
        }
        return create_model(self._fields.__name__, __config__=self._config, **members)
