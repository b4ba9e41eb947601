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
    """Input that cannot be used. `span` is the `(start, end)` of the mistake in typed text, or `None`.

    `template` is an English message with `{fields}`, and `values` fill them in.
    """

    def __init__(self, template: str, /, *, span: Span | None = None, **values: object) -> None:
        self.message = Message(template, **values)
        self.template = template
        self.values = values
        self.span = span
        super().__init__(str(self.message))
