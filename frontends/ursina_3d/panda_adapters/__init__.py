"""The only modules that import Panda3D."""
