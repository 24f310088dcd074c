"""The card of options."""

from frontends.common.presenters.palette import GOLD, MINT, MIST, NIGHT, PAPER
from frontends.common.presenters.screen import Screen
from frontends.common.presenters.screens.options import Options
from frontends.textual_ui.canvas import BOLD, CHIP, Canvas, Span
from frontends.textual_ui.screens.parts import button_row, card, key_cap, line_span
from frontends.textual_ui.text_cells import pad, wrap

_WIDTH = 54
_NOTICE_ROWS = 6


def options_card(screen: Screen, options: Options) -> Canvas:
    notice = wrap(options.notice.text, _WIDTH - 6)[:_NOTICE_ROWS]
    top = 2 + 3 * len(options.switches)
    canvas = card(_WIDTH, top + len(notice) + 2, MIST)
    canvas.write_centred(0, Span(" Options ", GOLD, flags=BOLD))
    for n, switch in enumerate(options.switches):
        action, y = switch.button.action, 2 + 3 * n
        name = Span(pad(f" {switch.name}", _WIDTH - 17), PAPER, None, BOLD, action)
        if action == screen.focus:
            name = name._replace(ink=NIGHT, ground=GOLD, flags=BOLD | CHIP)
            canvas.write(2, y, Span("▸", GOLD))
        state = Span(" [x] on", MINT, flags=BOLD) if switch.on else Span(" [ ] off", MIST)
        canvas.write(3, y, key_cap(switch.button.key, action), name, state._replace(action=action))
        canvas.write(7, y + 1, Span(switch.note, MIST, action=action))
    for y, line in enumerate(notice, top):
        canvas.write(3, y, line_span(options.notice, MIST)._replace(text=line))
    back = button_row([options.back], screen.focus, screen.keys)
    canvas.write_centred(canvas.height - 1, Span(" "), *back, Span(" "))
    return canvas
