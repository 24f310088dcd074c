"""The terminal front end. It draws and takes input, and nothing else."""

from frontends.common.frontend import Frontend
from frontends.textual_ui.launch import check_terminal, pick_run, run

FRONTEND = Frontend(protocol=1, check=check_terminal, run=run, debugs=True, pick_run=pick_run)
