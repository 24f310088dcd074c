"""import-linter holds the layers between folders. This looks for circles within them too."""

from graphlib import CycleError, TopologicalSorter

import grimp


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
