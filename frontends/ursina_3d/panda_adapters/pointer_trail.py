"""Where the pointer was when each mouse button moved.

Ursina's `mouse` knows only where the pointer is once a frame, by when a quick drag has gone on.
Panda3D gives no place with a button either, but it can list the pointer's places. A button lists
the place again, so the repeats in that list are where the buttons moved.
"""

from frontends.ursina_3d.viewpoint import Pixel

from ursina import application


class PointerTrail:
    def __init__(self) -> None:
        window = application.base.win
        window.enablePointerEvents(0)
        self._device = window.getInputDevice(0)
        state = window.getPointer(0)
        self.at: Pixel | None = (state.x, state.y) if state.in_window else None
        self._repeats: list[Pixel] = []

    def read(self) -> None:
        """Call this after input is polled and before it is dispatched, which empties the list."""
        self._repeats = []
        if not self._device.hasPointerEvent():
            return
        events = self._device.getPointerEvents()
        for n in range(events.getNumEvents()):
            before = self.at
            self.at = (events.getXpos(n), events.getYpos(n)) if events.getInWindow(n) else None
            if self.at and self.at == before:
                self._repeats.append(self.at)

    def places_of(self, buttons: int) -> list[Pixel | None]:
        """Returns a place for each of the times that a button went down or up in the last poll.

        Entering the window repeats a place too, so the last repeats count. On a system that lists
        too few, each button is taken to be where the pointer is now.
        """
        if len(self._repeats) < buttons:
            return [self.at] * buttons
        return list(self._repeats[len(self._repeats) - buttons :])
