"""The Share button, its dialog, and the code that embeds a tool."""

from peluang_site.views.controls import button
from peluang_site.views.language import _
from peluang_site.views.markup import Child, Node, h, icon
from peluang_site.views.posts import Post


def share_button(element: str, kind: str = "", enabled: bool = True) -> Node:
    """A Share button to put beside a result. It does what the one in the title does."""
    return button(
        [icon("share"), _("Share")], f"share.{kind}".strip("."), enabled, id=element, data_once=True
    )


def choices(post: Post, preview: str, can_send_picture: bool, has_share_sheet: bool) -> list[Child]:
    """The picture at the address `preview`, and a button for each form that the post can be sent in."""
    buttons = []
    if post.picture and can_send_picture:
        buttons.append(button([icon("share"), _("Send the picture")], "primary", id="send-picture"))
    elif post.picture:
        buttons.append(button([icon("download"), _("Save the picture")], "primary", id="save-picture"))
    if post.text and has_share_sheet:
        buttons.append(button(_("Send as text"), "", id="send-text"))
    if post.text:
        buttons.append(button([icon("copy"), _("Copy as text")], "", id="copy-text"))
    if post.offer:
        buttons.append(button(post.offer, "", id="send-link"))
    if not post.text:
        buttons.append(button(_("Send only this page’s address"), "", id="send-address"))
    close = button("✕", "bare", id="close-sharing", aria_label=_("Close"))
    return [
        h("div.actions.spread", h("h2", _("Share"), id="sharing-title"), close),
        h("img", src=preview, alt=post.picture.title) if post.picture else None,
        h("div.actions.even", buttons),
    ]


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
