"""Files that exist only in Panda3D's memory.

Ursina's `Audio` loads by path. A tone in a real file would need a disk with room on it, and would
be left behind when the game is killed.
"""

from pathlib import Path

from panda3d import core

_FOLDER = Path("/polyhold-sounds").resolve()
_FILES = core.VirtualFileSystem.getGlobalPtr()
_FILES.mount(core.VirtualFileMountRamdisk(), core.Filename.fromOsSpecific(str(_FOLDER)), 0)


def memory_file(name: str, content: bytes) -> Path:
    path = _FOLDER / name
    _FILES.writeFile(core.Filename.fromOsSpecific(str(path)), content, False)
    return path
