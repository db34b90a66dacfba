# /// script
# dependencies = [
#   "pygame-ce",
# ]
# ///
"""The entry on the desktop and on the web. pygbag needs the block above, and plain ASCII."""

import asyncio

from game.engine.host import is_browser


async def main() -> None:
    if is_browser():
        from game import web

        await web.run()
    else:
        from game import cli

        raise SystemExit(await cli.run())


# In a browser this returns at once, so nothing may follow it.
asyncio.run(main())
