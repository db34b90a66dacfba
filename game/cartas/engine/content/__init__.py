"""The format of content, its validation, and its published revisions."""
