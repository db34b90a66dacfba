"""The base of every request's body."""

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel


class Body(BaseModel):
    """In camelCase. A misspelt field, or "7" for 7, is refused and never guessed at."""

    model_config = ConfigDict(alias_generator=to_camel, extra="forbid", strict=True)
