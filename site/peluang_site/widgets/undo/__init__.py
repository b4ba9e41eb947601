"""The one Undo, which every tool shares. It names what it will undo."""
