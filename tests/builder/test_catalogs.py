import re
from string import Formatter

import pytest

from peluang_site.builder import catalogs


def marks(text):
    fields = {name for _, name, _, _ in Formatter().parse(text) if name}
    return fields, re.findall(r"`|\*\*", text)


@pytest.mark.parametrize("code", catalogs.TRANSLATED)
def test_every_message_is_translated_and_none_is_left_over(code):
    assert set(catalogs.translations(code)) == set(map(catalogs.singular, catalogs.used_messages()))


@pytest.mark.parametrize("code", catalogs.TRANSLATED)
def test_translations_keep_their_placeholders_and_marks(code):
    assert [
        source for source, text in catalogs.translations(code).items() if marks(source) != marks(text)
    ] == []


def test_malay_is_not_a_copy_of_indonesian():
    indonesian, malay = catalogs.translations("id"), catalogs.translations("ms")
    assert [source for source in malay if len(source) > 70 and malay[source] == indonesian[source]] == []
