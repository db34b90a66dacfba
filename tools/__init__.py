"""`python -m tools`: set-up, web builds and benchmarks. None of it is shipped."""

# For its check of Python's version, before any module that an older Python can't read.
import game  # noqa: F401
