"""The source of a world and of the engine under it, indexed by name."""

import ast
import inspect
from collections import defaultdict
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import NamedTuple

from td_rules.world import Shortcuts, Tactics

SHARED = "shared"  # This stands for the rules that belong to no one world.
_SHARED_MODULES = ("td_rules.mechanics", "td_rules.game")
# The rules read their own fields through these, so they are followed, but get no mutants.
_FOLLOWED = ("td_rules.run", "td_rules.view")
_NOT_RULES = {"bots", "generator"}


class Function(NamedTuple):
    module: str
    name: str  # A method's begins with its class's.
    node: ast.FunctionDef


def modules_of(part):
    names = _SHARED_MODULES if part == SHARED else (f"td_rules.worlds.{part}",)
    found = list(names)
    for name in names:
        inside = walk_packages(getattr(import_module(name), "__path__", ()), f"{name}.")
        found += [each.name for each in inside if _NOT_RULES.isdisjoint(each.name.split("."))]
    return found


def modules_under(world):
    return [*modules_of(world), *modules_of(SHARED), *_FOLLOWED]


@cache
def text_of(module):
    return inspect.getsource(import_module(module))


@cache
def tree_of(module):
    return ast.parse(text_of(module))


class Sources:
    def __init__(self, modules):
        self.functions = defaultdict(list)  # By module and name. A class has its special methods.
        self.methods = defaultdict(list)  # By name alone, since types are not worked out.
        self.constants = {}
        self.fields = set()
        for module in modules:
            for node in tree_of(module).body:
                match node:
                    case ast.FunctionDef(name):
                        self.functions[module, name].append(Function(module, name, node))
                    case ast.ClassDef(name) if not _is_for_the_planner(module, name):
                        self._add_class(module, node)
                    case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                        self.constants[module, name] = node.value

    def _add_class(self, module, owner):
        for node in owner.body:
            if isinstance(node, ast.AnnAssign):
                self.fields.add(node.target.id)
            elif isinstance(node, ast.FunctionDef):
                method = Function(module, f"{owner.name}.{node.name}", node)
                self.methods[node.name].append(method)
                if node.name in ("__init__", "__post_init__", "__getitem__", "__contains__"):
                    self.functions[module, owner.name].append(method)


def _is_for_the_planner(module, name):
    return not {Shortcuts, Tactics}.isdisjoint(getattr(import_module(module), name).__mro__)
