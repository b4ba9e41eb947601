"""A view for a room to watch: full screen, legible from the back, and run by the space bar."""
