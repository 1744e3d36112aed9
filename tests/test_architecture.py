"""The folder listing is the architecture, so imports must keep to it."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import perceptron_notes as pn

PACKAGE = Path(pn.__file__).parent
FILES = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py"))


def imports(file):
    """The dotted names that a file imports, at any depth, each split into its parts."""
    package = ".".join([PACKAGE.name, *Path(file).parent.parts])
    for node in ast.walk(ast.parse((PACKAGE / file).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*module.split("."), alias.name] for alias in node.names)


def part_of(file):
    return Path(file).parts[0].removesuffix(".py")


def needs():
    """For each part of the package, the other parts that it imports."""
    graph = {part_of(file): set() for file in FILES}
    for file in FILES:
        graph[part_of(file)] |= {name[1] for name in imports(file) if name[0] == PACKAGE.name}
    return {part: others - {part} for part, others in graph.items()}


def test_imports_run_one_way():
    order = list(TopologicalSorter(needs()).static_order())  # raises if there is a cycle
    assert order.index("_input") < order.index("learning") < order.index("plot")


def test_verdicts_know_nothing_of_the_training_code():
    graph, reached = needs(), {"verdicts"}
    for _ in graph:
        reached = reached.union(*(graph[part] for part in reached))
    assert "_input" in reached and "learning" not in reached and "rule" not in graph["verdicts"]


def test_only_the_plots_import_matplotlib():
    users = {part_of(file) for file in FILES for name in imports(file) if name[0] == "matplotlib"}
    assert users == {"plot"}
