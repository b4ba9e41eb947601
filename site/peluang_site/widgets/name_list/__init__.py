"""The list of people that Teams, Wheel and the draws work on.

`library` owns the tab's list, and `listing` is how a model sees and changes it.
`holding.program` puts the box around it in a tool.
"""
