"""Serves a web build at `/`, with its page edited to use this server."""

import mimetypes
import re
import zlib
from functools import lru_cache
from gzip import compress
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from game.server.http_problems import Problem
from game.server.page_packing import pack_content
from game.server.services import Services

_BUILDS = ("build/offline", "build/web")
_SERVER_TAG = re.compile(rb'(<meta name="clareira-server" content=")[^"]*')
# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_COMPRESSIBLE = (*_TYPES, ".txt", ".json")
_NO_PAGE = (
    "O servidor do Clareira está no ar, mas sem a página do jogo.\n"
    "Para servi-la aqui, rode `make serve LAN=1`, ou `clareira serve --page PASTA`.\n"
    "A API está descrita em /openapi.json.\n"
)


def find_page() -> Path | None:
    """The best build under the current folder, or in the checkout that this code runs from."""
    roots = (Path.cwd(), Path(__file__).parents[2])
    folders = (root / build for root in roots for build in _BUILDS)
    return next((folder for folder in folders if (folder / "index.html").is_file()), None)


def router(services: Services) -> APIRouter:
    routes = APIRouter(include_in_schema=False)
    folder, path = services.settings.page, services.settings.content
    content = pack_content(path) if folder and path else None
    # Named by its hash, as the game names a mod, so that a page keeps it for later visits.
    content_name = f"content-{sha256(content).hexdigest()[:24]}.zip" if content else None

    # A build is flat, so one segment reaches all of it, and no path can lead out of it.
    @routes.api_route("/", methods=["GET", "HEAD"])
    @routes.api_route("/{name}", methods=["GET", "HEAD"])
    def send_file(request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name == "index.html" and (elsewhere := services.settings.page_url):
            return RedirectResponse(f"{elsewhere}?{request.url.query}".removesuffix("?"))
        if name == content_name:
            return Response(content, media_type="application/zip")
        files = {file.name: file for file in folder.glob("[!.]*")} if folder else {}
        if name in files and files[name].is_file():
            return _response(files[name], request, content_name)
        if name == "index.html":
            return Response(_NO_PAGE, media_type="text/plain")
        raise Problem(404, "NOT_FOUND", f"Not Found: /{name}")

    return routes


def _response(file: Path, request: Request, content_name: str | None) -> Response:
    accepts_gzip = "gzip" in request.headers.get("accept-encoding", "")
    is_compressed = accepts_gzip and file.suffix in _COMPRESSIBLE
    body, tag = _contents(file, file.stat().st_mtime_ns, is_compressed, content_name)
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if is_compressed:
        headers["Content-Encoding"] = "gzip"
    kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file.name)[0]
    return Response(body, headers=headers, media_type=kind or "application/octet-stream")


# Kept, since compressing the runtime for each visitor would take the processor from the matches.
@lru_cache(maxsize=32)
def _contents(
    file: Path, _modified: int, is_compressed: bool, content_name: str | None
) -> tuple[bytes, str]:
    body = file.read_bytes()
    if file.name == "index.html":
        # Relative, since only the page knows the name and scheme that it was reached by.
        body = _SERVER_TAG.sub(rb"\1.", body, count=1)
        if content_name:
            tag = f'<meta name="clareira-content" content="{content_name}">\n<title>'
            body = body.replace(b"<title>", tag.encode(), 1)
    if is_compressed:
        body = compress(body, 6, mtime=0)
    return body, f'"{zlib.crc32(body):08x}-{len(body):x}"'
