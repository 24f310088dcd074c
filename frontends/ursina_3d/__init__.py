"""The 3D front end. It draws and takes input, and nothing else."""

from frontends.common.frontend import Frontend
from frontends.ursina_3d.launch import check_display, run

FRONTEND = Frontend(protocol=1, check=check_display, run=run)
