"""The only modules that import Panda3D. Each says why Ursina's own way would not do.

Importing this package imports Ursina safely, so a module imports from here before `from ursina`.
"""

from frontends.ursina_3d.panda_adapters.startup import import_ursina

import_ursina()
