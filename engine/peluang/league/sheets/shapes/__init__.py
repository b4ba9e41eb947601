"""The shapes that a table can have, a module each.

Each has `propose(table)`, which gives the columns' roles if the table has that shape, and
`gather(table, columns)`, which collects the cells of its nights.
"""
