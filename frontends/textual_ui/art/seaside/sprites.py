"""The seaside's sprites, by tile size. Light comes from the left, so small letters are shade."""

from frontends.textual_ui.picture import sheet

_SAND_AND_DRIFTWOOD = {
    "S": 0xE0A443, "s": 0xA86A22, "K": 0x42260E, "T": 0x7A4A22, "W": 0xFFFFFF, "O": 0xFF6A1F,
    "Y": 0xFFE94D, "I": 0x2E3345, "i": 0x7B8399, "P": 0xFF9DB8,
}  # fmt: skip
# Tiles of six pixels are packed tight, so each castle leaves its top row and right column clear.
WALL = {
    6: sheet(_SAND_AND_DRIFTWOOD, """
        .S.s..  .W.PW.
        .SSs..  .SSss.
        .KSs..  .PWsP.
        .SSK..  .WSPW.
        .KKK..  .KKKK.
    """),
}  # fmt: skip
PUNCH = {
    6: sheet(_SAND_AND_DRIFTWOOD, """
        S.s...  ..O...
        SSsOO.  .SSs..
        SKKOO.  OSKsO.
        SSs...  .SSs..
        KKK...  .KOK..
    """),
}  # fmt: skip
ARCHER = {
    6: sheet(_SAND_AND_DRIFTWOOD, """
        S.SK..
        SSs.K.
        SKKKK.
        SSs.K.
        KKKK..
    """),
}  # fmt: skip
TREBUCHET = {
    6: sheet(_SAND_AND_DRIFTWOOD, """
        ........TII.
        .......TTII.
        ......TT....
        ....KTT.....
        ...TTKK.....
        .iIT.K.K....
        .II.K...K...
        S.SSK.s.Kss.
        SSSSSSsssss.
        SSKSSSssKss.
        KKKKKKKKKKK.
    """),
}  # fmt: skip
EYE = {
    6: sheet(_SAND_AND_DRIFTWOOD, """
        .KKK..  YKYKY.
        WWIWW.  WWIWW.
        .WWW..  YWWWY.
        ..s...  ..s...
        .KKK..  .KKK..
    """),
}  # fmt: skip
BEAM = {
    6: sheet(_SAND_AND_DRIFTWOOD, """
        S.S.sIIIIi..  O.O.OIOIOI..
        SKSssYYYYWW.  SKSssYWYWWW.
        SSSssIIIIi..  SSSssIIIIIi.
        SSSss..Ss...  SSSss..Ss...
        KKKKKKKKKK..  KKKKKKKKKK..
    """),
}  # fmt: skip
MORTAR = {
    6: sheet(_SAND_AND_DRIFTWOOD, """
        .iKI..
        .iII..
        .iII..
        SSSss.
        KKKKK.
    """),
}  # fmt: skip

FLAG = {
    2: sheet({"H": 0xFF4F7B}, "H"),
    4: sheet({"H": 0xFF4F7B, "W": 0xFFFFFF}, """
        WHH.
        WHHH
        W...
        W...
    """),
    6: sheet({"H": 0xFF4F7B, "h": 0xD92E5C, "W": 0xFFFFFF}, """
        .WHH..
        .WHHHH
        .Whh..
        .W....
        .W....
    """),
}  # fmt: skip

CRAB = {
    6: sheet({"R": 0xE01B36, "r": 0x8A0B1E, "E": 0xFFFFFF}, """
        R..R  R..R
        RRRR  RRRR
        r..r  .rr.
    """),
    8: sheet({"R": 0xE01B36, "r": 0x8A0B1E, "E": 0xFFFFFF}, """
        R...R  R...R
        RERER  RERER
        .RRR.  .RRR.
        r.r.r  .r.r.
    """),
}  # fmt: skip
SAND_CRAB = {
    6: sheet({"M": 0xE022A6, "m": 0x800E5C, "E": 0xFFFFFF}, """
        .E.E.  .E.E.
        MMMMM  MMMMM
        m.m.m  .m.m.
    """),
}  # fmt: skip
SNAIL = {
    6: sheet({"P": 0x6A28C4, "p": 0x34106B, "L": 0xD9B8FF}, """
        PPP..  PPP..
        PLP.p  PLP..
        PPP.p  PPP.p
        ppppp  ppppp
    """),
}  # fmt: skip
FIDDLER = {
    6: sheet({"N": 0x14206E, "E": 0xFFFFFF}, """
        ...EE  ...E.
        ...E.  ...EE
        NNNEE  NNNEE
        NNN..  NNN..
        N.N..  .N...
    """),
}  # fmt: skip
FISH = {
    6: sheet({"G": 0x35E08A, "g": 0x065C38, "E": 0xFFFFFF}, """
        ..g..  .....
        g.GGg  gggGg
        gGGGG  gGGGG
        g.gg.  g.gg.
    """),
}  # fmt: skip

_SHORE = {
    "G": 0x3FA55A, "g": 0x1F6E3F, "T": 0x8A5A2E, "R": 0xF0503C, "W": 0xFFFFFF, "w": 0xD9DFEA,
}  # fmt: skip
PALM, PARASOL, SAIL = sheet(_SHORE, """
    ..GG.Gg..  .........  .........
    .GGGGGGg.  .........  .........
    GG.GTgggg  .........  .........
    G..GT.g.g  ...RWR...  ....W....
    ....T....  .RRWRWRR.  ...WWw...
    ...T.....  RRWWRWWRR  ..WWWww..
    ...T.....  ....T....  .WWWWwww.
    ...T.....  ....T....  ....T....
    ..TT.....  ....T....  .RRRRRRR.
""")  # fmt: skip
TREE, FIR, DRIFTWOOD = sheet(_SHORE, """
    .........  ....G....  .........
    ..GGGg...  ...GGg...  .........
    .GGGGGgg.  ..GGGgg..  .........
    GGGGGGggg  ...GGg...  .........
    GGGGggggg  ..GGGgg..  .........
    .gggTggg.  .GGGGggg.  ......T..
    ....T....  GGGGGgggg  .T...T...
    ....T....  ....T....  .TTTTTTT.
""")  # fmt: skip
