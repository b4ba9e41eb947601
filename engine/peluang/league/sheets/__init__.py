"""Reading a club's sheet, in stages. `reading.read` runs them.

files      bytes or a paste       → a grid for each tab
planning   a grid                 → the table in it, its shape, and each column's role, with the reason
shapes     a table and its roles  → the cells of each night and result, and the rows left out
tabs       what each tab gave     → the tabs that count
results    those cells            → nights
checks     the nights             → what looks wrong
"""
