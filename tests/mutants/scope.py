"""Finds the rules: the code on which the outcome of a command or a tick can depend.

It works as the removal of dead code does. It starts at `Game`, and keeps a function that kept code
names, and a variable or field that kept code reads. Nothing is run, so code that no replay reaches
is still kept. Methods and fields go by name alone, so in doubt it keeps too much.
"""

import ast
import inspect
from collections import defaultdict
from dataclasses import fields, is_dataclass
from functools import cache
from importlib import import_module

from msgspec.structs import replace

from td_rules import Refusal
from td_rules.events import Event
from td_rules.world import find_world
from tests.mutants.sources import Function, Sources, modules_under

_ENTRIES = ("Game.__init__", "Game.apply", "Game.accepts", "Game.tick")
# A replay cannot hold a level with a mistake, and these calls only report one.
_LEVEL_CHECKS = ("complain", "reserve", "check_factors")
_ADDS = ("append", "add", "update", "clear")


def rules_of(world):
    sources = Sources(modules_under(world))
    entries = [m for named in sources.methods.values() for m in named if m.name in _ENTRIES]
    for base in find_world(world).read_level.__mro__:
        entries += sources.functions[base.__module__, base.__name__]
    return Scope(sources, entries)


class Scope:
    def __init__(self, sources, entries):
        self._sources = sources
        self.functions = dict.fromkeys(entries)
        self.kept = set()  # The statements and expressions that are rules.
        self.wording = set()  # Those among them that only put something into words.
        self._variables = defaultdict(set)  # What each function reads.
        self._fields = set()
        before = None
        while before != (before := (len(self.kept), len(self.functions))):
            for function in list(self.functions):
                self._statement(function, function.node)

    def _block(self, function, statements):
        """Returns whether any of the statements is kept."""
        return sum(self._statement(function, statement) for statement in statements) > 0

    def _branches(self, function, *blocks):
        """A branch that complains of a mistake in the level never runs in a replay."""
        sound = (block for block in blocks if "complain" not in map(_called, block))
        return self._block(function, [statement for block in sound for statement in block])

    def _statement(self, function, node):
        parts = self._needed_parts(function, node)
        if parts is None:
            return False
        self.kept.add(node)
        for part in parts:
            self._expression(function, part)
        return True

    def _needed_parts(self, function, node):
        """Lists the expressions that a statement needs, or returns None if it is not needed."""
        match node:
            case ast.FunctionDef(_, arguments, body):
                return arguments.defaults if self._block(function, body) else None
            case (
                ast.If(head, body, other)
                | ast.While(head, body, other)
                | ast.For(_, head, body, other)
            ):
                return [head] if self._branches(function, body, other) else None
            case ast.Try(body, handlers):
                self._block(function, body + [s for handler in handlers for s in handler.body])
                return []
            case ast.Match(subject, cases):
                self._block(function, [statement for case in cases for statement in case.body])
                return [subject, *(p for case in cases for p in (case.pattern, case.guard) if p)]
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                self.kept.add(node.value)
                pairs = zip(targets, values, strict=True)
                return [
                    p for pair in pairs if self._is_read(function, pair[0]) for p in pair
                ] or None
            case ast.Assign(targets, value):
                is_read = any(self._is_read(function, target) for target in targets)
                return [*targets, value] if is_read else None
            case ast.AugAssign(target, _, value) | ast.AnnAssign(target, _, value):
                return [target, value] if value and self._is_read(function, target) else None
            case ast.Expr(ast.Constant()):
                return None
            case ast.Expr(ast.Call(callee)) if not self._has_effect(function, callee):
                return None
        return list(ast.iter_child_nodes(node))

    def _is_read(self, function, target):
        match target:
            case ast.Name(name):
                # The caller reads a list that it gave, such as the events.
                return name in self._variables[function] or name in _parameters(function.node)
            case ast.Attribute(_, name):
                return name in self._fields
            case ast.Tuple(targets):
                return any(self._is_read(function, each) for each in targets)
        return True

    def _has_effect(self, function, callee):
        match callee:
            case ast.Attribute(_, name) if name in _LEVEL_CHECKS:
                return False
            case ast.Attribute(ast.Name() as owner, verb) if verb in _ADDS:
                return self._is_read(function, owner)
            case ast.Name(name) if name.startswith("_check_"):
                return False
        return True

    def _expression(self, function, node):
        self.kept.add(node)
        children = ast.iter_child_nodes(node)
        match node:
            case ast.JoinedStr():
                return self._words(node)
            case ast.Constant(str(text)) if " " in text:
                return self._words(node)
            case ast.Name(name, ast.Load()):
                self._variables[function].add(name)
                self._follow(function, node)
            case ast.Attribute(_, name, ast.Load()) if not self._follow(function, node):
                self._fields.add(name)
                methods = self._sources.methods[name]
                is_field = name in self._sources.fields
                self._keep(m for m in methods if m.node.decorator_list or not is_field)
            case ast.Call(callee):
                if isinstance(callee, ast.Attribute) and not _value_of(function, callee):
                    self._keep(self._sources.methods[callee.attr])
                children = [callee, *self._needed_arguments(function, node)]
        for child in children:
            self._expression(function, child)
        return None

    def _needed_arguments(self, function, call):
        """A record needs only the fields that are read. An event needs them all."""
        callee = _value_of(function, call.func)
        named = [(keyword.arg, keyword.value) for keyword in call.keywords]
        every = [*call.args, *(value for _, value in named)]
        if callee is Refusal:
            for argument in every:
                self._words(argument)
            return []
        if getattr(callee, "__name__", "") == "attrgetter":
            self._fields.update(argument.value for argument in call.args)
        if callee is replace:
            return [*call.args, *(value for name, value in named if name in self._fields)]
        if (names := _fields_of(callee)) and not any(isinstance(a, ast.Starred) for a in every):
            given = (*zip(names, call.args, strict=False), *named)
            return [value for name, value in given if name in self._fields]
        return every

    def _words(self, node):
        self.kept.update(ast.walk(node))
        self.wording.update(ast.walk(node))

    def _follow(self, function, node):
        """Keeps what a global name stands for, and returns whether it is one."""
        value, name = _value_of(function, node), getattr(node, "id", "")
        if (constant := self._sources.constants.get((function.module, name))) is not None:
            self._expression(Function(function.module, name, constant), constant)
        elif callable(value) and hasattr(value, "__name__"):
            self._keep(self._sources.functions[value.__module__, value.__name__])
        return value is not None

    def _keep(self, functions):
        self.functions.update(dict.fromkeys(functions))


def _value_of(function, node):
    """Returns the global that `name` or `module.name` stands for, if any."""
    match node:
        case ast.Name(name):
            return vars(import_module(function.module)).get(name)
        case ast.Attribute(owner, name) if inspect.ismodule(module := _value_of(function, owner)):
            return getattr(module, name, None)
    return None


def _fields_of(kind):
    if not isinstance(kind, type) or issubclass(kind, Event):
        return ()
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else ()
    return getattr(kind, "__struct_fields__", names)


@cache
def _parameters(node):
    return {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}


def _called(statement):
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(_, name))):
            return name
    return ""
