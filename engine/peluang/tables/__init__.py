"""Files and pasted cells as grids, and the headings over people. Rosters and league sheets share them."""
