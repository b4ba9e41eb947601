"""Opens a list of version 2, which was lines of text that were read anew each time.

Who is on such a list depends on how that version read text, so its reader is kept here as it was.
Nothing else uses it. `tests/cases/lists-2.json` holds what that release found in some 200 lists.
"""
