"""The screens that are made of Textual's own lists and tables, and not painted on the canvas."""
