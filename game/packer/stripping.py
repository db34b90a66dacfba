"""Strips docstrings and types, and compiles to bytecode. It also runs inside the runtime."""

import ast
import importlib.util
import marshal

_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Module


def stripped_source(source: bytes) -> bytes:
    return ast.unparse(_stripped_tree(source, "")).encode()


def stripped_bytecode(source: bytes, path: str) -> bytes:
    """A .pyc file for the Python that runs this. Its line numbers are those of the source."""
    code = compile(_stripped_tree(source, path), path, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _stripped_tree(source: bytes, path: str) -> ast.Module:
    """No docstrings, and no types in signatures. A class's fields keep theirs."""
    tree = ast.parse(source, path)
    pending: list[ast.AST] = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, _Definition):
            kept = [line for line in node.body if not _is_docstring(line)]
            node.body = kept or [ast.copy_location(ast.Pass(), line) for line in node.body[:1]]
        pending += (
            child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.expr)
        )
    return tree


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
