"""Applies each of mutmut's operators wherever it fits in the rules."""

import ast
from textwrap import dedent

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider, WhitespaceInclusivePositionProvider
from mutmut.mutation.mutators import mutation_operators

from tests.mutants.mutant import Mutant
from tests.mutants.sources import text_of

_LEFT_ALONE = ("len", "isinstance")  # mutmut skips these calls too.


def mutants_of(function, kept, wording):
    """`kept` and `wording` are sets of syntax nodes, as a `Scope` has them."""
    top = function.node
    lines = text_of(function.module).splitlines(keepends=True)
    before = dedent("".join(lines[top.lineno - 1 : top.end_lineno]))
    module = cst.parse_module(before)
    wrapper = MetadataWrapper(module, unsafe_skip_copy=True)
    places, extents = map(wrapper.resolve, (PositionProvider, WhitespaceInclusivePositionProvider))
    parts = [node for node in ast.walk(top) if isinstance(node, ast.stmt | ast.expr)]
    found = {}
    for node, changed in _changes(module):
        around = _enclosing(parts, places[_part_changed(node, changed)], top)
        statement = next(part for part in reversed(around) if isinstance(part, ast.stmt))
        if statement not in kept or around[-1] not in kept:
            continue
        if isinstance(node, cst.Match):  # Its lines must keep their indentation.
            after = module.deep_replace(node, changed).code
        else:
            after = _spliced(before, extents[node], module.code_for_node(changed))
        span = range(statement.lineno, statement.end_lineno + 1)
        mutant = Mutant(function.module, function.name, before, after, span, around[-1] in wording)
        if _is_python(after):
            found.setdefault(after, mutant)
    return list(found.values())


def _changes(node):
    match node:
        case cst.Annotation():
            return
        case cst.Call(func=cst.Name(value=name)) if name in _LEFT_ALONE:
            return
    for kind, _, operator in mutation_operators:
        if isinstance(node, kind):
            yield from ((node, changed) for changed in operator(node))
    for child in node.children:
        yield from _changes(child)


def _part_changed(node, changed):
    """A change to one argument of a call belongs to that argument, and so for a value assigned."""
    if isinstance(node, cst.Assign | cst.AnnAssign):
        return node.value
    if isinstance(node, cst.Call):
        left = set(map(id, changed.args))
        return next((arg.value for arg in node.args if id(arg) not in left), node)
    return node


def _enclosing(parts, place, top):
    """Lists the statements and expressions around a place, the outermost first."""
    start, end = (
        (point.line + top.lineno - 1, point.column + top.col_offset)
        for point in (place.start, place.end)
    )
    return [
        part
        for part in parts
        if (part.lineno, part.col_offset) <= start and end <= (part.end_lineno, part.end_col_offset)
    ]


def _spliced(text, place, new):
    lines = text.splitlines(keepends=True)
    start, end = (sum(map(len, lines[: p.line - 1])) + p.column for p in (place.start, place.end))
    return text[:start] + new + text[end:]


def _is_python(text):
    """Dropping an argument can leave a call that Python would not even compile."""
    try:
        ast.parse(text)
    except SyntaxError:
        return False
    return True
