from peluang_site.views.markup import h, with_classes


def test_text_in_markup_stays_text():
    assert h("p.a", "<b>&", title='"').__html__() == '<p class="a" title="&quot;">&lt;b&gt;&amp;</p>'


def test_none_and_false_leave_an_attribute_out_but_zero_does_not():
    node = h("input", checked=True, hidden=False, title=None, data_step=0)
    assert node.__html__() == '<input checked="" data-step="0">'


def test_only_the_classes_that_apply_are_added():
    node = h(with_classes("svg.die", out=False, hit=True))
    assert node.__html__() == '<svg class="die hit"></svg>'
