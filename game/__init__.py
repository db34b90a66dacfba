"""Clareira: games on one small engine."""

import sys

# Here, since an older Python, such as the 3.9 of macOS, fails on the first module that it imports.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Clareira needs Python 3.11 or later, and this is {}.{}. "
        "Install one from python.org, and run the command with it.".format(*sys.version_info)
    )
