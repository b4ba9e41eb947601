"""The code that embeds a tool."""

from peluang_site.views.markup import h


def snippet(address: str, title: str, fragment: str) -> str:
    """An iframe of the tool at this address, and a link to it."""
    frame = h(
        "iframe",
        src=f"{address}embed/#{fragment}" if fragment else f"{address}embed/",
        title=title,
        width=380,
        height=700,
        loading="lazy",
        allow="clipboard-write; fullscreen",
        style="max-width:100%;border:0",
    )
    credit = h("p", h("a", title, href=address))
    return f"{frame.__html__()}\n{credit.__html__()}"
