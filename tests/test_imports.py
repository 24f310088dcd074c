"""import-linter holds the layers between folders. These look at modules and at names."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib import import_module

import grimp
import pytest

from tests.corpus import ROOT
from tests.public_names import MODULES


def circle_in(graph):
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions, and those for type checking, count too."""
    graph = grimp.build_graph("td_rules", "frontends", cache_dir=None)
    assert circle_in(graph) == []
    graph.add_import(importer="td_rules.units", imported="td_rules.grid")
    assert set(circle_in(graph)) == {"td_rules.units", "td_rules.grid"}


@pytest.mark.parametrize("folder", ["examples/polyhold_example", "td_rules/worlds"])
def test_worlds_and_the_example_import_only_promised_names(folder):
    used = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                used |= {(alias.name, "") for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                used |= {(node.module, alias.name) for alias in node.names}
            elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "ev":
                used.add(("td_rules.events", node.attr))
    ours = {pair for pair in used if pair[0].startswith(("td_rules", "frontends"))}
    ours = {pair for pair in ours if not pair[0].startswith(folder.replace("/", "."))}
    promised = {(module, name) for module in MODULES for name in import_module(module).__all__}
    assert ours
    assert ours - promised - {("td_rules", "events")} == set()
