"""Long work, cut into slices so that a page stays responsive."""
