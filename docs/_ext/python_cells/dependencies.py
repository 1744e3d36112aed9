"""Which earlier cells of a page a cell needs. The build and the browser both ask.

A cell needs the last one that set each name it reads, and any since then that changed the value
in place. Changes in place are recognised by their form, such as ``X[0] = 1`` or ``rng.normal()``.
"""

from __future__ import annotations

import ast
import dis
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from types import CodeType

# Methods of lists, sets, dictionaries, arrays and random generators that change their object.
CHANGING_METHODS = """
    add append clear discard extend fill insert pop popitem put remove resize reverse setdefault
    sort update binomial choice exponential integers multivariate_normal normal permutation
    permuted poisson random seed set_printoptions shuffle standard_normal uniform
"""
MODULE_SETTINGS = {"seed", "set_printoptions"}


@dataclass
class Names:
    reads: set[str] = field(default_factory=set)  # before the cell sets them itself
    reads_later: set[str] = field(default_factory=set)  # whenever its functions are called
    sets: set[str] = field(default_factory=set)
    may_set: set[str] = field(default_factory=set)  # under an `if`, or from inside a function
    changes: set[str] = field(default_factory=set)
    imports: set[str] = field(default_factory=set)  # under the names that the cell gives them
    libraries: set[str] = field(default_factory=set)
    configures: set[str] = field(default_factory=set)  # as np.random.seed(0) does np
    sets_unknown: bool = False  # from ... import *


def _scan(code: CodeType, found: Names, *, is_later: bool = False) -> None:
    """Bytecode gives the names in the order of their use, with Python's own rules of scope."""
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_NAME", "LOAD_GLOBAL"):
            if is_later:
                found.reads_later.add(step.argval)
            elif step.argval not in found.sets:
                found.reads.add(step.argval)
        elif step.opname in ("STORE_NAME", "STORE_GLOBAL", "DELETE_NAME"):
            (found.may_set if is_later else found.sets).add(step.argval)
        elif step.opname.startswith("CALL") and not is_later:  # perhaps of one of its functions
            found.reads |= found.reads_later - found.sets
        elif step.opname == "IMPORT_NAME":
            found.libraries.add(step.argval.partition(".")[0])
        elif isinstance(step.argval, CodeType):
            is_comprehension = step.argval.co_name.endswith(("comp>", "<genexpr>"))
            _scan(step.argval, found, is_later=is_later or not is_comprehension)


def _root(node: ast.AST) -> Iterator[str]:
    """The X of ``X.T[0]``."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def _note(node: ast.AST, found: Names) -> None:
    match node:
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
            found.changes.update(_root(node))
        case ast.AugAssign(target=target):
            found.changes.update(_root(target))
        case ast.Call(func=ast.Attribute(attr=method)) if method in CHANGING_METHODS.split():
            kind = found.configures if method in MODULE_SETTINGS else found.changes
            kind.update(_root(node.func))
        case ast.Expr(ast.Call(func=ast.Name(id=function), args=arguments)) if function != "print":
            found.changes.update(name for argument in arguments for name in _root(argument))
        case ast.alias(name=name, asname=short):
            found.imports.add(short or name.partition(".")[0])
            found.sets_unknown |= name == "*"


def _sometimes_set(node: ast.AST, *, is_unsure: bool = False) -> Iterator[str]:
    if is_unsure and isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    if not isinstance(node, ast.FunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from _sometimes_set(child, is_unsure=is_unsure or isinstance(node, ast.If))


@lru_cache(maxsize=256)
def names(source: str) -> Names:
    """Raises what ``compile`` does, if the source is not Python."""
    found = Names()
    with warnings.catch_warnings(action="ignore"):  # running the cell shows them
        tree = ast.parse(source)
        _scan(compile(tree, "", "exec", dont_inherit=True), found)
    for node in ast.walk(tree):
        _note(node, found)
    found.may_set.update(_sometimes_set(tree))
    return found


@dataclass(frozen=True)
class Cell:
    id: str
    original: str
    text: str  # as the reader has it now
    runnable: bool = True
    check: str | None = None

    @property
    def names(self) -> Names:
        try:
            return names(self.text)
        except (SyntaxError, ValueError):  # it keeps its place, so its error is the one shown
            return names(self.original)

    def may_change(self, name: str, modules: set[str]) -> bool:
        found = self.names
        if found.sets_unknown or name in found.may_set | found.configures:
            return True
        if name in modules or name not in found.reads | found.reads_later:
            return False
        # A reader may change a value through another name for it.
        return name in found.changes or (bool(found.changes) and self.text != self.original)


def needs(cells: Sequence[Cell]) -> tuple[list[Cell], set[str]]:
    """What to run before the last of these cells, in order, and the names that none of them sets.

    A cell that cannot run is included only if it sets a name that is needed.
    """
    last = len(cells) - 1
    modules = {name for cell in cells for name in cell.names.imports}
    chosen, unset = set[int](), set[str]()
    asked = set[tuple[int, str]]()

    def include(k: int, user: int) -> None:
        chosen.add(k)
        found = cells[k].names
        for name in found.reads | (found.reads_later - found.sets):
            look_up(name, k)
        for name in found.reads_later if user > k else ():  # as it stands at the time of the call
            look_up(name, user)

    def look_up(name: str, user: int) -> None:
        if (user, name) in asked:
            return
        asked.add((user, name))
        for k in reversed(range(user)):
            found = cells[k].names
            if name in found.sets or (cells[k].runnable and cells[k].may_change(name, modules)):
                include(k, user)
                if name in found.sets - found.may_set:
                    return
        if not any(name in cell.names.sets for cell in cells[:user]):
            unset.add(name)

    include(last, last)
    return [cells[k] for k in sorted(chosen - {last})], unset
