"""How the modules of `inputs` and `people` depend on each other. Imports inside functions count."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import social_norm_reasoner

PACKAGE = Path(social_norm_reasoner.__file__).parent
FILES = {
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): file
    for part in ("inputs", "people")
    for file in (PACKAGE / part).rglob("*.py")
}


def imports_of(module):
    file = FILES[module]
    package = module if file.stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for name in (f"{source}.{alias.name}" for alias in node.names):
                yield name if name in FILES else source
                yield from [name] * (source == PACKAGE.name)


def test_there_is_no_circle():
    graph = {module: FILES.keys() & imports_of(module) for module in FILES}
    assert f"{PACKAGE.name}.inputs.recogniser" in graph[f"{PACKAGE.name}.inputs.recordings.sound"]
    TopologicalSorter(graph).prepare()


def test_nothing_needs_ros_or_the_runtime():
    barred = ("rclpy.", f"{PACKAGE.name}.ros.", f"{PACKAGE.name}.runtime.")
    assert not [(module, name) for module in FILES for name in imports_of(module) if f"{name}.".startswith(barred)]
