"""`clareira admin`: the operator's commands."""
