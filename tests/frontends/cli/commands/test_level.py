import pytest
from msgspec.structs import replace

from frontends.cli.formatting.board_text import sketch
from frontends.cli.main import main
from td_rules import Game, Level
from td_rules.view import Board, Route, Terrain
from td_rules.world import world_names
from tests.levels import island, island_data, to_toml

LEVELS = [level for world in world_names() for level in Level.all_bundled(world)]


@pytest.fixture
def check(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(text):
        (tmp_path / "my.toml").write_text(text, encoding="utf-8")
        return main(["level", "check", "my.toml"]), *capsys.readouterr()

    return call


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_each_bundled_level_exports_and_checks_with_a_legend_for_every_sign(level, check, capsys):
    assert main(["level", "export", level.world.name, level.name.upper()]) == 0
    text = capsys.readouterr().out
    assert text == level.file.read_text(encoding="utf-8")
    status, out, err = check(text)
    verdict, drawing, legend = out.split("\n\n")
    assert (status, err) == (0, "")
    assert verdict == f"my.toml: ok. {level.name} ({level.world.name}): {level.rules.goal}"
    drawn = set("".join(row[4:] for row in drawing.splitlines()[2:])) - set(" <^v>")
    assert drawn == {line.split()[0] for line in legend.splitlines()} - {">"}


def test_export_gives_the_main_level_unless_told_and_suggests_a_name(capsys):
    assert main(["level", "export", "farm"]) == 0
    assert Level.parse(capsys.readouterr().out).data == Level.bundled("farm").data
    assert main(["level", "export", "island", "caravn"]) == 2
    assert "did you mean `caravan`?" in capsys.readouterr().err


def test_the_map_shows_the_route(check):
    assert check(to_toml(island_data(map="P##o\n..#.\n.H#.")))[1].splitlines()[2:] == [
        "     0 1 2 3",
        "  0  p > v P",
        "  1  . . v .",
        "  2  . h < .",
        "",
        "  . grass   Towers need a pad.",
        "  p portal  Enemies come from here.",
        "  P pad     A tower can stand here.",
        "  h heart   Each enemy that gets here costs lives.",
        "  > path    (0, 0) to (1, 2), 5 steps",
    ]


def test_the_map_shows_what_stands_there_and_where_enemies_come():
    farm, beach = ("\n".join(sketch(Game(Level.bundled(w)).view())) for w in ("farm", "seaside"))
    drawn = farm.split("\n\n")[0]
    assert [drawn.count(sign) for sign in "hw!"] == [4, 4, 1]
    assert beach.count("|") == 7 + 1
    assert "! s" in beach


def test_a_world_of_unknown_terrain_gets_signs_of_its_own():
    row = tuple(Terrain(name, "", "") for name in ("void", "void", "vent", "vat", "火", "\x1b[2J"))
    view = replace(Game(island()).view(), board=Board((row, row), (), (0, 0)))
    lines = list(sketch(replace(view, overlays=(Route("path", ((0, 1), (1, 1), (5, 1))),))))
    assert lines[1:3] == ["  0  . . V a b 2", "  1  . * V a b 2"]
    assert "\x1b" not in "".join(lines)


def test_check_lists_every_mistake_however_many(check):
    text = to_toml(island_data())
    status, out, err = check("".join(f"key{n} = 1\n" for n in range(1, 31)) + text)
    assert (status, out) == (2, "")
    assert [line.split(";")[0] for line in err.splitlines()] == [
        "polyhold: my.toml: 30 problems",
        *(f"  line {n}: unknown key `key{n}`" for n in range(1, 31)),
    ]


def test_a_slug_alone_is_exported_as_with_its_world(capsys):
    assert main(["level", "export", "thorn-walk"]) == 0
    assert Level.parse(capsys.readouterr().out).data == Level.bundled("farm", "thorn-walk").data
