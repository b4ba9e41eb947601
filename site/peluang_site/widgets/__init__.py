"""What several tools show, a folder each. A widget never asks which tool it is in."""
