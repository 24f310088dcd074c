"""The island's sprites, by tile size. Light comes from the left, so small letters are shade."""

from frontends.textual_ui.picture import sheet

_PLATE = {"P": 0x232A40, "*": 0xFFF3B0}  # A tower's base, whose trim grows with its tier.

_ROOF_AND_WALL = {
    "Y": 0xFFD24A, "y": 0xD99A22, "W": 0xFFF6E2, "w": 0xC9B99E, "K": 0x3A2A1C, **_PLATE,
    "T": 0x9A5B26, "t": 0x5E3413,  # The first tier is a timber lookout, and the others are stone.
}  # fmt: skip
ARROW = {
    6: sheet(_ROOF_AND_WALL, """
        ......  ......  ..Yy..
        ......  ..Yy..  .YYyy.
        ......  .YYyy.  YYYyyy
        .YYyy.  YYYyyy  .WKww.
        .TTtt.  .WKww.  YYYyyy
        .T..t.  .WKww.  WWKKww
        .T..t.  .WWww.  WWKKww
        PPPPPP  PP**PP  P****P
    """),
    8: sheet(_ROOF_AND_WALL, """
        ........  ........  ...Yy...
        ........  ........  ..YYyy..
        ........  ...Yy...  .YYYyyy.
        ........  ..YYyy..  YYYYyyyy
        .YYYyyy.  .YYYyyy.  .WWKKww.
        ..TKKt..  YYYYyyyy  .WWWwww.
        .TTTttt.  .WWKKww.  YYYYyyyy
        ..T..t..  .WWKKww.  .WWKKww.
        ..TTtt..  .WWWwww.  .WWKKww.
        ..T..t..  WWWWwwww  WWWWwwww
        .PPPPPP.  PPP**PPP  PP****PP
    """),
}  # fmt: skip

_DOME_AND_IRON = {
    "O": 0xFF9448, "o": 0xC95A1E, "I": 0x262B3D, "i": 0x59617A, "S": 0xB4BACB, "s": 0x7B8399,
    "G": 0xFFE9A8, **_PLATE,
}  # fmt: skip
CANNON = {
    6: sheet(_DOME_AND_IRON, """
        ......  ......  ....II
        ......  ....II  ...IiI
        ...II.  ...IiI  .OOIII
        .OOII.  .OOII.  OOGIIo
        OOOoo.  OOOooo  OOOGoo
        SSsss.  SSSsss  SSSsss
        PPPPPP  PP**PP  P****P
    """),
    8: sheet(_DOME_AND_IRON, """
        ........  ........  .....II.
        ........  ......I.  ....IiII
        ........  .....IiI  ...IiIII
        .....II.  ....IiII  ..GiIII.
        ....IiI.  ..OOIII.  .OOGII..
        ..OOII..  .OOOIIo.  OOOOGGoo
        .OOOooo.  OOOOoooo  OOOOoooo
        .SSSsss.  SSSSssss  SiSisisi
        .SSSsss.  SSSSssss  SSSSssss
        .PPPPPP.  PPP**PPP  PP****PP
    """),
}  # fmt: skip

_CRYSTAL = {"W": 0xFFFFFF, "C": 0x9BEBFF, "c": 0x3DB4E0, "S": 0xB4BACB, "s": 0x7B8399, **_PLATE}
FROST = {
    6: sheet(_CRYSTAL, """
        ......  ......  ..Wc..
        ......  ..Wc..  ..Wc..
        ..Wc..  .WCcc.  .WCcc.
        .WCcc.  .WCcc.  WWCccC
        .CCcc.  .CCcc.  CWCccc
        ..Cc..  C.Cc.c  CCCccc
        .SSss.  SSSsss  SSSsss
        PPPPPP  PP**PP  P****P
    """),
    8: sheet(_CRYSTAL, """
        ........  ........  ...Wc...
        ........  ........  ...Wc...
        ........  ...Wc...  ..WCcc..
        ...Wc...  ..WCcc..  ..WCcc..
        ..WCcc..  ..WCcc..  W.WCcc.C
        ..WCcc..  ..WCcc..  WcWCccWc
        ..CCcc..  W.CCcc.C  CcCCccCc
        ...Cc...  Cc.Cc.Cc  CcCCccCc
        ..SSss..  .SSSsss.  .SSSsss.
        .SSSsss.  SSSSssss  SSSSssss
        .PPPPPP.  PPP**PPP  PP****PP
    """),
}  # fmt: skip

_BLUE = {"B": 0x1F55E6, "b": 0x0E2680, "E": 0xFFFFFF}
RUNNER = {
    6: sheet(_BLUE, """
        BBB  BBB
        b.b  .b.
    """),
    7: sheet(_BLUE, """
        ..BB  ..BB
        BBBB  BBBB
        b.b.  .b.b
    """),
}  # fmt: skip

_RED = {"R": 0xD81B36, "r": 0x7D0B1E, "E": 0xFFFFFF}
SOLDIER = {
    6: sheet(_RED, """
        rrr  rrr
        RER  RER
        RRR  RRR
        r.r  .r.
    """),
}  # fmt: skip

_PURPLE = {"P": 0x7227BF, "p": 0x3B106B, "E": 0xFFFFFF}
BRUTE = {
    6: sheet(_PURPLE, """
        p...p  p...p
        PPPPP  PPPPP
        PEPEP  PEPEP
        PPPPP  PPPPP
        pp.p.  .p.pp
    """),
}  # fmt: skip

_BLACK = {"K": 0x1C0F24, "k": 0x45284F, "M": 0xFF2FA8, "E": 0xFFFFFF}
BOSS = {
    4: sheet(_BLACK, """
        M.MM.M  M.MM.M
        KKKKKK  KKKKKK
        KMKKMK  KMKKMK
        KKKKKK  KKKKKK
        KEKKEK  KEKKEK
        KK..K.  .K..KK
    """),
    6: sheet(_BLACK, """
        .M..M..M.  .M..M..M.
        .MM.M.MM.  .MM.M.MM.
        .KKKKKKK.  .KKKKKKK.
        KKMMKMMKK  KKMMKMMKK
        kKKKKKKKk  kKKKKKKKk
        kKEKEKEKk  kKEKEKEKk
        kKKKKKKKk  kKKKKKKKk
        .KKK.KKK.  .KKK.KKK.
        .KKK.....  .....KKK.
    """),
    8: sheet(_BLACK, """
        ..M..MM..M..  ..M..MM..M..
        ..MM.MM.MM..  ..MM.MM.MM..
        ..MMMMMMMM..  ..MMMMMMMM..
        .KKKKKKKKKK.  .KKKKKKKKKK.
        kKKMMKKMMKKk  kKKMMKKMMKKk
        kKKKMKKMKKKk  kKKKMKKMKKKk
        kKKKKKKKKKKk  kKKKKKKKKKKk
        kKKEKEEKEKKk  kKKEKEEKEKKk
        kkKKKKKKKKkk  kkKKKKKKKKkk
        ..KKKKKKKK..  ..KKKKKKKK..
        ..KKK..KKK..  ..KKK..KKK..
        ..KKK.......  .......KKK..
    """),
}  # fmt: skip

_WOOD = {
    "G": 0x2C7A4B, "g": 0x1B5438, "L": 0x8FD15C, "l": 0x4F9A42, "B": 0xFFC2D6, "b": 0xE58AAE,
    "T": 0x5C3D28,
}  # fmt: skip
TREE = {
    2: sheet(_WOOD, """
        Gg  Bb
        Gg  bb
    """),
    4: sheet(_WOOD, """
        .Gg.  .Bb.
        .Gg.  BBbb
        GGgg  Bbbb
        .T..  .T..
    """),
    6: sheet(_WOOD, """
        ..G...  ......  ......
        .GGg..  .LLl..  .BBb..
        .GGg..  LLLll.  BBBbb.
        GGGgg.  LLlll.  BBbbb.
        GGggg.  .lll..  .bbb..
        ..T...  ..T...  ..T...
    """),
    8: sheet(_WOOD, """
        ...G....  ........  ........
        ..GGg...  ..LLl...  ..BBb...
        .GGGgg..  .LLLLl..  .BBBBb..
        ..GGg...  LLLLlll.  BBBBbbb.
        .GGGgg..  LLLllll.  BBBbbbb.
        GGGGggg.  .lllll..  .bbbbb..
        ...T....  ...T....  ...T....
        ...T....  ...T....  ...T....
    """),
}  # fmt: skip

_STONE = {"S": 0x9AA3B5, "s": 0x636C80, "W": 0xE9ECE0, "w": 0xC2C9BA, "d": 0x8A9483}
ROCK = {
    2: sheet(_STONE, "Ss"),
    4: sheet(_STONE, """
        .Ss.
        SSss
    """),
    6: sheet(_STONE, """
        .SS...
        SSSs..
        SSssSs
        ......
    """),
}  # fmt: skip
PAD = {
    2: sheet(_STONE, "W."),
    4: sheet(_STONE, """
        WWW
        WwW
        ddd
    """),
    6: sheet(_STONE, """
        .WWWW.
        WWwwWW
        WWwwWW
        dWWWWd
        .dddd.
    """),
    8: sheet(_STONE, """
        ..WWWW..
        .WWwwWW.
        WWwwwwWW
        WWwwwwWW
        dWWwwWWd
        .dWWWWd.
        ..dddd..
    """),
}  # fmt: skip

_GLOW = {"S": 0x4B4163, "s": 0x2E2742, "V": 0xA44DF0, "v": 0xE2B8FF, "K": 0x22093D}
PORTAL = {
    2: sheet(_GLOW, "VV\nVV"),
    4: sheet(_GLOW, """
        .Ss.
        SVVs
        SvKs
        SVVs
        Ssss
    """),
    6: sheet(_GLOW, """
        ..SSs..
        .SVVVs.
        SVvvvVs
        SVvKvVs
        SVvKvVs
        SVvvvVs
        SSVVVss
        SS...ss
    """),
    8: sheet(_GLOW, """
        ...SSss...
        .SSVVVVss.
        .SVvvvvVs.
        SVvvKKvvVs
        SVvKKKKvVs
        SVvKKKKvVs
        SVvvKKvvVs
        SSVvvvvVss
        SSSVVVVsss
        SSS....sss
    """),
}  # fmt: skip

_RUBY = {"H": 0xFF4F7B, "h": 0xC92455, "W": 0xFFE3EB, "S": 0xF4EFE4, "s": 0xBDB5A5}
HEART = {
    2: sheet(_RUBY, "HH\nHh"),
    4: sheet(_RUBY, """
        HH.Hh
        HWHHh
        .HHh.
        ..h..
        SSSss
    """),
    6: sheet(_RUBY, """
        .HH.Hh.
        HWHHHHh
        HHHHHhh
        .HHHhh.
        ..Hhh..
        ...h...
        .SSSss.
        SSSSsss
    """),
    8: sheet(_RUBY, """
        .HHH..Hhh.
        HWWHHHHHhh
        HWHHHHHHhh
        HHHHHHHhhh
        .HHHHHhhh.
        ..HHHhhh..
        ...Hhhh...
        ....hh....
        ..SSSsss..
        .SSSSSsss.
    """),
}  # fmt: skip
