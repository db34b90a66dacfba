"""Bearer tokens. The database keeps only their hashes, so a copy of it opens nothing."""

import secrets
from hashlib import sha256
from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from game.server.http_problems import Problem

_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    # A token is 256 random bits: there is nothing to guess, so no need of salt or slowness.
    return sha256(token.encode("utf-8", "surrogatepass")).hexdigest()


def matches(token: str, stored_hash: str) -> bool:
    return secrets.compare_digest(hash_token(token), stored_hash)


async def _bearer(credentials: _Credentials) -> str:
    if credentials is None:
        raise Problem(401, "UNAUTHORIZED", "Send the token as `Authorization: Bearer TOKEN`.")
    return credentials.credentials


Bearer = Annotated[str, Depends(_bearer)]
