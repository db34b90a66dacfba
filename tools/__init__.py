"""`python -m tools`: set-up, web builds and benchmarks. None of it is shipped."""
