"""The screens of a match: one fight at a time, and what each mode adds to it."""
