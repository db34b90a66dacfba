"""Apart from `po_files`, so that catching this error does not import Babel."""


class PoError(Exception):
    """A PO file that can't be read. It names the file, the line and the cause."""
