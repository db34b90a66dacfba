"""Bytes between Python and the page (transfers.js), a piece at a time, so that frames go on."""

from binascii import a2b_base64, b2a_base64

from game.engine.core.incremental_work import Work
from game.engine.host.browser.bridge import Page
from game.engine.host.browser.storage import storage_error

_PIECE_BYTES = 98_304


def receiving(page: Page, transfer: int) -> Work[bytes | None]:
    """Waits for a transfer from the page, and reads it. Raises StorageError."""
    pieces: list[bytes] = []
    try:
        while True:
            if reply := page.ask("takePiece", transfer, _PIECE_BYTES):
                if "error" in reply:
                    raise storage_error(reply["error"])
                if reply["piece"] is None:
                    return None
                pieces.append(a2b_base64(reply["piece"]))
                if reply["isLast"]:
                    return b"".join(pieces)
            yield
    finally:
        page.ask("endTransfer", transfer)


def sending(page: Page, data: bytes) -> Work[int]:
    """Uploads the bytes to the page. Returns an id, which one later call can use to get them."""
    transfer: int = page.ask("beginUpload", len(data))
    try:
        for start in range(0, len(data), _PIECE_BYTES):
            piece = b2a_base64(data[start : start + _PIECE_BYTES], newline=False)
            page.ask("putPiece", transfer, piece.decode())
            yield
    except GeneratorExit:
        page.ask("endTransfer", transfer)
        raise
    return transfer
