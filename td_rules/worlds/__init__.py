"""The bundled worlds. Like any other, they are found through entry points."""
