from jinja2 import DictLoader

from stolik.web.pages.render.templating import environment


def test_a_template_that_languages_share_keeps_no_words_of_the_first():
    source = """{{ (("add",) | labelled("ui-"))[0][1] }} {{ ("a", "b") | joined }}"""
    loader = DictLoader({"constants.html": source})
    drawn = [loader.load(environment(None, language), "constants.html").render() for language in ("en", "ja")]
    assert drawn == ["Add a, b", "追加 a、b"]
