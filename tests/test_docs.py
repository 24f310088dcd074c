"""The manual's examples work."""

import doctest
import re
from typing import get_args

import pytest

import frontends.common.plugin
import td_rules.events
import td_rules.plugin
from td_rules import Level, Offer, Refusal, View
from td_rules.plugin import Command, Role
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.world import find_world, world_names
from tests.corpus import ROOT
from tests.public_names import held_by

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", text(page), re.S)[1]


def described(page):
    """Maps each name in a table's first column to the names in its second."""
    rows = re.findall(r"^\| (`.*?) \|(.*)\|$", text(page), re.M)
    return {
        name: set(re.findall(r"`(\w+)`", rest))
        for first, rest in rows
        for name in re.findall(r"`(\w+)`", first)
    }


@pytest.mark.parametrize("page", ["README.md", "docs/scripting.md"])
def test_python_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_example_level():
    assert Level.parse(example("docs/levels.md", "toml")).name == "One bend"


def test_the_example_replay():
    verdict = verify(read_replay(example("docs/replays.md", "json")))
    assert verdict.fault is None
    assert [piece.tier for piece in verdict.game.view().pieces] == [1]


@pytest.mark.parametrize("world", world_names())
def test_every_command_and_event_is_described(world):
    for kind in find_world(world).commands:
        assert {*kind.__struct_fields__} <= described("docs/scripting.md")[
            kind.__struct_config__.tag
        ]
    for kind in find_world(world).events:
        fields = {*kind.__struct_fields__} - {"tick", "hidden"}
        assert fields <= described("docs/reference.md")[kind.__struct_config__.tag], kind
        assert kind.__name__.lower() == kind.__struct_config__.tag.replace("_", "")


def test_the_reference_names_just_the_fields_of_each_class_of_a_view_and_an_offer():
    rows = described("docs/reference.md")
    for kind in {*held_by(View), *held_by(Offer), Refusal} - {Command}:
        assert rows[kind.__name__] == {*kind.__struct_fields__}, kind
    assert {*get_args(Role.__value__)} <= set(rows)


def test_every_name_for_plug_ins_is_in_the_manual():
    manual = text("docs/extending.md") + text("docs/reference.md")
    names = {*td_rules.plugin.__all__, *frontends.common.plugin.__all__} - {
        *td_rules.events.__all__
    }
    assert [name for name in names if not re.search(rf"\b{name}\b", manual)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", text(page))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_powershell_is_sent_to_show_completion_wherever_installing_it_is_mentioned():
    """Typer's installer loosens the execution policy there."""
    paragraphs = [part for page in PAGES for part in text(page).split("\n\n")]
    mentions = [part for part in paragraphs if "--install-completion" in part]
    assert all("PowerShell" in part for part in mentions)
    assert any("--show-completion" in part for part in mentions)
