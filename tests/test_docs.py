"""The manual's examples work."""

import doctest
import re

import pytest

from td_rules import Level
from td_rules.replay.reader import read_replay
from td_rules.replay.verify import verify
from td_rules.world import find_world, world_names
from tests.corpus import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", text(page), re.S)[1]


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
    for kind in (*find_world(world).commands, *find_world(world).events):
        assert f"`{kind.__struct_config__.tag}`" in text("docs/scripting.md")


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
