"""The enemies of the later levels, and the marks that show a trait on any enemy."""

from frontends.textual_ui.art.looks import TraitLook
from frontends.textual_ui.picture import sheet

_SHELL = {"S": 0x55607A, "s": 0x232A40, "L": 0xAEB8CE, "G": 0x1B5438}
TORTOISE = {
    6: sheet(_SHELL, """
        .sSs..  .sSs..
        sSLSsG  sSLSsG
        sssssG  sssssG
        G..G..  .G..G.
    """),
}  # fmt: skip

_ROBE = {"G": 0x0B7A4B, "g": 0x06402A, "E": 0xFFFFFF}
SHAMAN = {
    6: sheet(_ROBE, """
        .gg.  .gg.
        .GE.  .GE.
        GGGg  GGGg
        gggg  ggg.
    """),
}  # fmt: skip
ELDER = {
    6: sheet(_ROBE, """
        g.g.g  g.g.g
        .GGG.  .GGG.
        .GEE.  .GEE.
        GGGEg  GGGEg
        ggggg  gggg.
    """),
}  # fmt: skip

_JELLY = {"T": 0x0A8A96, "t": 0x064B57, "E": 0xFFFFFF}
SLIME = {
    6: sheet(_JELLY, """
        .TTT.  .TTT.
        TTETE  TTETE
        ttttt  .ttt.
    """),
}  # fmt: skip
OOZE = {
    6: sheet(_JELLY, """
        ..ttt..  ..ttt..
        .tTTTt.  .tTTTt.
        tTTETEt  tTTETEt
        tTTTTTt  tTTTTTt
        tt.t.tt  .ttttt.
    """),
}  # fmt: skip
DROPLET = {
    6: sheet(_JELLY, """
        TE  TE
        tt  .t
    """),
}  # fmt: skip

_COAL = {"O": 0xC2410C, "o": 0x571C05, "E": 0xFFF3B0}
IMP = {
    6: sheet(_COAL, """
        o.OE  o.OE
        oOO.  .OO.
        .o.o  ..o.
    """),
}  # fmt: skip

_MARKS = {
    "L": 0xF4F7FF, "s": 0x232A40, "G": 0x0BA84F, "P": 0xD6148C, "R": 0xE8290B, "Y": 0xFFC21A,
}  # fmt: skip
_SHIELD, _CROSS, _TWINS, _FLAME = sheet(_MARKS, """
    sLs  .G.  ...  .R.
    sLs  GLG  ...  RYR
    .s.  .G.  P.P  RYR
""")  # fmt: skip

TRAITS = {
    "armour": TraitLook("]", _SHIELD),
    "heals": TraitLook("+", _CROSS),
    "splits": TraitLook("%", _TWINS),
    "frostproof": TraitLook("!", _FLAME),
}
