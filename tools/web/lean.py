"""Python without what only its readers need: the page carries it twice, once as bytecode."""

import ast
from functools import cache


@cache
def lean(source: bytes) -> bytes:
    """No comments, docstrings or types in signatures. A class's fields keep theirs."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Module):
            node.body = [line for line in node.body if not _is_prose(line)] or [ast.Pass()]
    return ast.unparse(tree).encode()


def _is_prose(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
