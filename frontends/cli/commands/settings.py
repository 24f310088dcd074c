"""`polyhold settings`."""

from frontends.cli.output import say, warn
from frontends.common.storage import files
from frontends.common.storage.run_store import Home
from frontends.common.storage.settings import load_settings, template
from td_rules.errors import BadInput


def settings() -> None:
    """Print where the settings file is, and check it. Writes a commented one if there is none."""
    path = Home.find().settings
    if files.exists(path):
        load_settings(path)
        warn("the settings are in order")
    else:
        try:
            files.create(path, template().encode())
        except OSError as error:
            raise BadInput(f"cannot write {files.shown(path)}: {files.cause(error)}") from None
        warn("wrote a settings file, with every setting explained")
    say(files.shown(path))
