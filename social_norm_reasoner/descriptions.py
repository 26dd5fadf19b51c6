"""The docstring under a field is its one description, for `--help`, `ros2 param describe` and the reference."""

import ast
import inspect
from itertools import pairwise
from types import ModuleType


def descriptions(owner: type | ModuleType) -> dict[str, str]:
    """Those of a class's own fields or of a module's constants, each on one line."""
    tree = ast.parse(inspect.getsource(owner))
    body = (
        tree.body if isinstance(owner, ModuleType) else next(x.body for x in tree.body if isinstance(x, ast.ClassDef))
    )
    found = {}
    for pair in pairwise(body):
        match pair:
            case (
                ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]),
                ast.Expr(ast.Constant(str(text))),
            ):
                found[name] = " ".join(text.split())
    return found
