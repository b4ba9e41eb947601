"""Sorting some of a list's people into groups, such as clubs or couples: by a column, or by tapping."""
