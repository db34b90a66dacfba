"""The base of every request's body."""

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel


class Body(BaseModel):
    """Fields are in camelCase. An unknown one, or "7" in place of 7, is refused."""

    model_config = ConfigDict(alias_generator=to_camel, extra="forbid", strict=True)
