"""Reading a club's sheet, in stages. `reading.read` runs them.

planning     a grid                 → every table and shape that fits, with each column's role
shapes       a table and its roles  → the cells of each night and result, and the rows left out
accounting   those cells            → what each block of unused numbers is, by computing it
comparing    the fitting plans      → the one that accounts for most, and any rival that is as good
tabs         what each tab gave     → the tabs that count
numbers      unlabelled numbers     → places, points, or a question
results      the cells              → nights
checks       the nights             → what looks wrong, or runs against the sheet's own totals
"""
