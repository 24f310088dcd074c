"""The farm's sprites, by tile size. Light comes from the left, so small letters are shade."""

from frontends.textual_ui.art.looks import Sprites
from frontends.textual_ui.picture import sheet

_COLOURS = {
    "B": 0x2F86F0, "b": 0x143C96, "C": 0xB8F2FF, "W": 0xFFFFFF, "w": 0xCFCABB, "K": 0x1A1216,
    "Y": 0xFFD23F, "y": 0xB98212, "O": 0xFF8A1F, "o": 0xC2540A, "R": 0xD8342C, "r": 0x8A1A1C,
    "G": 0x8FE05A, "g": 0x2F8F3E, "T": 0x9A6230, "t": 0x55300F, "I": 0xA3AAB8, "i": 0x565E72,
    "P": 0x8A4CE8, "p": 0x3D1488, "M": 0xF23CB0, "m": 0x8E0F63, "F": 0xFFC9A0, "L": 0xD6E84A,
    "E": 0x14A3A8, "e": 0x064A52, "D": 0x2A7A43, "d": 0x1C5C35, "N": 0xF3A6C8, "l": 0xB4C95A,
}  # fmt: skip


def _drawn(small: str, large: str = "", tiny: str = "") -> Sprites:
    """`small` suits tiles of 4 pixels and up, `large` 6 and up, and `tiny` the first screen."""
    sizes = {2: tiny, 4: small, 6: large}
    return {size: sheet(_COLOURS, drawing) for size, drawing in sizes.items() if drawing}


SPRAYER = _drawn("""
    .C..  .CC.  CCCC
    .Bb.  BBbb  BWWb
    BBbb  BCCb  BWWb
    BBbb  BBbb  BBbb
""", """
    ..C...  .C..C.  C.CC.C
    ..WI..  .WIIW.  WIWIWI
    .BBbb.  .BBbb.  BBBBbb
    .BBbb.  BBCBbb  BWBWbb
    .BBbb.  BBBBbb  BBWBbb
    .bbbb.  bbbbbb  bbbbbb
""")  # fmt: skip
HIVE = _drawn("""
    .YY.  WYYW  PWWP
    yyyy  OOOO  YYYY
    YYYY  YYYY  PPPP
    yKKy  OKKO  YKKY
""", """
    ..YY..  W.YY.W  P.WW.P
    .yyyy.  .OOOO.  YYYYYY
    YYYYYY  YYYYYY  PPPPPP
    yyyyyy  OOOOOO  YYYYYY
    YYKKYY  YYKKYY  PPKKPP
    .tttt.  OOKKOO  YYKKYY
""")  # fmt: skip
HUNGRY_HIVE = _drawn("""
    .II.  RIIR
    iiii  iiii
    IIII  IIII
    iRRi  iRRi
""", """
    ..II.R  W.II.R
    .iiiiR  .iiiiR
    IIIII.  IIIII.
    iiiiiR  iiiiiR
    IIKKII  IIKKII
    .tttt.  iiKKii
""")  # fmt: skip
APIARY = _drawn("""
    yyyy  OOOO
    WWWw  WYYw
    WKKw  WKKw
    t..t  t..t
""", """
    yyyyyy  OOOOOO
    .WWWw.  WWYYWw
    .YYYy.  YYYYYy
    .WKKw.  WWKKWw
    .WWWw.  WWWWWw
    .t..t.  .t..t.
""")  # fmt: skip
# Traps are faint, so that the bugs on them stand out.
SPIKES = _drawn("""
    ....
    I..I
    ....
    .II.
""", """
    .w..w.
    .I..I.
    ......
    w..w..
    I..I..
""")  # fmt: skip
GLUE = _drawn("""
    .ll.
    llll
    .ll.
""", """
    .lll..
    lLllll
    llllll
    .llll.
""")  # fmt: skip
RUBBLE = _drawn("""
    w..t
    ..i.
    t..w
""", """
    .w...t
    ...i..
    t....w
    ..tw..
""")  # fmt: skip
SCARECROW = _drawn("""
    .yy.
    YRRY
    .Rr.
    .T..
""", """
    .yyyy.
    ..FF..
    YRRRrY
    ..Rr..
    ..T...
    ..T...
""")  # fmt: skip
FLOWERS = _drawn("""
    N..W
    gY.g
    .g..
""", """
    .N..W.
    .g..g.
    Y..N..
    g..g..
""")  # fmt: skip
LANTERN = _drawn("""
    .KK.
    .YW.
    .K..
    .K..
""", """
    ..KK..
    .YWWY.
    ..YY..
    ..K...
    ..K...
    .KKK..
""")  # fmt: skip

# A seedling, a growing crop and a ripe one.
WHEAT = _drawn("""
    ....  ....  Y.Y.
    ....  L.L.  YyYy
    G.G.  G.GG  YyYy
    g.g.  g.g.  .y.y
""", """
    ......  ......  Y.Y.Y.
    ......  L.L.L.  YyYyYy
    ......  G.G.G.  YyYyYy
    G.G.G.  GgGgGg  .y.y.y
    g.g.g.  .g.g.g  .y.y.y
""", "LL LL YY")  # fmt: skip
CARROT = _drawn("""
    ....  ....  G.Gg
    ....  G.G.  .Gg.
    .G..  .g..  .Oo.
    .o..  .O..  .O..
""", """
    ......  ......  .G.G.g
    ......  .G.G..  ..GGg.
    ......  ..g...  ..OOo.
    ..G...  ..O...  ..Oo..
    ..o...  ..o...  ..O...
""")  # fmt: skip
PUMPKIN = _drawn("""
    ....  ....  .g..
    ....  .g..  OOOo
    Gg..  GGg.  OYOo
    .gG.  GGg.  OOoo
""", """
    ......  ......  ..g...
    ......  ..g...  .OOOo.
    ......  .GGGg.  OOYOoo
    .Gg...  .GLGg.  OOOOoo
    ..gG..  ..gg..  .Oooo.
""")  # fmt: skip

HOUSE = _drawn("""
    ...RR.i.
    ..RRRri.
    .RRRRrr.
    RRRRRrrr
    .WWWWww.
    .WCWtww.
    .WWWtww.
    .iiiiii.
""", """
    .....RR..i..
    ....RRRr.i..
    ...RRRRrri..
    ..RRRRRrrr..
    .RRRRRRrrrr.
    RRRRRRRrrrrr
    .WWWWWWWwww.
    .WCCWWttwCw.
    .WCCWWttwCw.
    .WWWWWttwww.
    .iiiiiiiiii.
""", """
    .Rr.
    RRrr
    WWww
    Wtww
""")  # fmt: skip
BARN = _drawn("""
    ..iiii..
    .iRRRri.
    iRRWWrri
    RRRRRrrr
    RWRRRrWr
    RRWttWrr
    RRWttWrr
    rWrttrWr
""", """
    ....iiii....
    ..iiRRRrii..
    .iRRRWWRrri.
    iRRRRWWRrrri
    RRRRRRRRrrrr
    RRWWWWWWWWrr
    RRWWrrrrWWrr
    RRWrWrrWrWrr
    RRWrrWWrrWrr
    RRWrWrrWrWrr
    rrWWrrrrWWrr
""")  # fmt: skip
WINDMILL = _drawn("""
    WW....WW
    .WWRrWW.
    ..WKKW..
    ..WKKW..
    .WWTtWW.
    WWTTttWW
    ..TTtt..
    .TTKKtt.
""", """
    WW........WW
    WWW......WWW
    .WWW.Rr.WWW.
    ...WWRrWW...
    ....WKKW....
    ....WKKW....
    ...WWTtWW...
    .WWWTTttWWW.
    WWW.TTtt.WWW
    WW.TTTttt.WW
    ...TTKKtt...
    ..iiiKKiii..
""")  # fmt: skip
GREENHOUSE = _drawn("""
    ...WW...
    ..WCCW..
    .WCCCCW.
    WWWWWWWW
    WCEWWCEW
    WGgWWGgW
    WWWWWWWW
""", """
    .....WW.....
    ...WWCCWW...
    .WWCCCCCCWW.
    WCCCCCCCCCCW
    WWWWWWWWWWWW
    WCCEWCCWCCEW
    WCGEWCCWCGEW
    WGggWEEWGggW
    WWWWWEEWWWWW
""")  # fmt: skip

FARMER = _drawn("""
    .YY.
    YYYy
    .FF.
    RBBR
    .bb.
""", """
    ..YY..
    YYYYyy
    ..FF..
    .RBBR.
    F.BB.F
    ..bb..
    .t..t.
""", "Y\nB")  # fmt: skip
FROG = _drawn("""
    W..W
    GGGG
    GrrG
    g..g
""", """
    WK..KW
    GGGGGG
    GrrrrG
    .GGGG.
    gg..gg
""", "GG")  # fmt: skip
SLEEPING_FROG = _drawn("""
    ...W
    ....
    gggg
    gggg
""")  # fmt: skip
WIZARD = _drawn("""
    .p..
    pppY
    .F.t
    pWpt
    pppt
""", """
    ..p...
    .ppp.Y
    ppppp.
    .FF..t
    pWWppt
    ppWp.t
    pppp.t
""", "p\nW")  # fmt: skip
SLEEPING_WIZARD = _drawn("""
    ...W
    ....
    .pF.
    pppp
""")  # fmt: skip

# Two steps of each walk, facing right. On smaller tiles a lettered chip is easier to read.
ANT = _drawn("", """
    KK.KK  KK.KK
    KKKKK  KKKKK
    K.K..  .K.K.
""")  # fmt: skip
APHID = _drawn("", """
    MMM  MMM
    MMW  MMW
    m.m  .m.
""")  # fmt: skip
CATERPILLAR = _drawn("", """
    .OoO..  ......
    OoOoOK  OoOoOK
    o.o.OO  oOoOOO
""")  # fmt: skip
GIANT_CATERPILLAR = _drawn("", """
    ......W.  ......W.
    .ORO..RR  ......RR
    ORORORRK  ORORORRK
    oRoRoRRR  ORORORRR
    r.r.r.r.  .r.r.r..
""")  # fmt: skip
TERMITE = _drawn("", """
    RRR.K  RRR..
    RWRrr  RWRrK
    rrrrK  rrrrK
    r.r..  .r.r.
""")  # fmt: skip
RHINO = _drawn("", """
    .PP..W  .PP..W
    PWPP.W  PWPP.W
    PPPPpp  PPPPpp
    pppppp  pppppp
    p.p.p.  .p.p.p
""")  # fmt: skip
STAG = _drawn("", """
    .EE.KK  .EEK..
    ECEe..  ECEeKK
    EEEe..  EEEeKK
    e.e.KK  .e.K..
""")  # fmt: skip

TREES = _drawn("""
    .gD.  .gD.  .yT.
    .Dd.  gDDd  yyTT
    gDdd  DDdd  yTTT
    .dd.  .dd.  .tt.
""", """
    ..D...  .gDD..  .yyT..
    ..Dd..  gDDDd.  yyyTT.
    .DDdd.  DDDddd  yyTTTT
    DDDddd  .Dddd.  .TTTT.
    ..t...  ..t...  ..t...
""", """
    D.  gD  y.
    Dd  Dd  TT
""")  # fmt: skip
