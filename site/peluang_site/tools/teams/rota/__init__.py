"""A duty rota: Teams, with a team for each day of the week."""

from peluang.errors import Message

NAME = Message("Duty rota")
TITLE = Message("Classroom duty rota maker")
SUMMARY = Message(
    "Share the class over the days of the week, with boys and girls mixed. Print it on one page."
)
