"""The one error family, and messages that a page can translate."""

Span = tuple[int, int]


class Message:
    """An English template and its values. A value may itself be a `Message`."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class InputError(ValueError):
    """Something a user gave us cannot be used. `span` marks the place in typed text."""

    def __init__(self, template: str, /, *, span: Span | None = None, **values: object) -> None:
        self.message = Message(template, **values)
        self.template = template
        self.values = values
        self.span = span
        super().__init__(str(self.message))
