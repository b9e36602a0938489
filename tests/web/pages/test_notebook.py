"""The Notebook tab: Markdown, links, and what each seat is drawn."""

import re

import pytest

from stolik.core import Scene
from stolik.core.game import game_ids
from stolik.table.search.snippets import without_markup
from stolik.web.pages.render.markdown import formatted
from tests.table.test_party import Party
from tests.web.pages.reading import commands_of, parsed, with_every_panel_open
from tests.web.pages.test_buttons import refusals_of


def as_html(text):
    return "".join(
        run.html + (f"{{{run.title}={run.label}}}" if run.title else "") for run in formatted(text)
    )


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("# A\n**b**\nc", "<h4>A</h4><p><strong>b</strong><br>c</p>"),
        ("[[Inn]] [[Inn|here]] `[[no]]` [[ ]]", "<p>{Inn=Inn} {Inn=here} <code>[[no]]</code> [[ ]]</p>"),
        ("<script>x</script><!--#0-->", "<p>&lt;script&gt;x&lt;/script&gt;&lt;!--#0--&gt;</p>"),
        ("[a](javascript:x) [b](//host) [c](data:x)", "<p>[a](javascript:x) [b](//host) [c](data:x)</p>"),
        (
            "![a](https://x.test/a)",
            '<p>!<a href="https://x.test/a" target="_blank" rel="noopener noreferrer">a</a></p>',
        ),
        ("a\0b&#0;", "<p>a\ufffdb\ufffd</p>"),
        (
            "<http://x.test/%00> [[a|<i>]]",
            '<p><a href="http://x.test/%00" target="_blank" rel="noopener noreferrer">http://x.test/%00</a>'
            " {a=<i>}</p>",
        ),
        ("|a|\n|-:|", '<table><thead><tr><th class="align-right">a</th></tr></thead></table>'),
        (">" * 20 + "<deep", "<pre>" + "&gt;" * 20 + "&lt;deep</pre>"),
    ],
)
def test_markdown_runs_nothing_loads_nothing_and_loses_nothing(text, html):
    assert as_html(text).replace("\n", "") == html


def test_a_table_of_too_many_cells_stays_text():
    assert "<td" not in as_html("|a" * 100 + "\n" + "|-" * 100 + "\n" + "b\n" * 100)


def tab(party, who, **query):
    return with_every_panel_open(party.seated(who), {"tab": "notebook", **query})


def links(party, who, page):
    """The page that each link of that page opens, by its words."""
    found = parsed(tab(party, who, note=page)).all()
    return {
        it.text: it.json("data-show")["note"] for it in found if "page-link" in it.attributes.get("class", "")
    }


def test_links_follow_a_rename_and_tell_no_secret():
    party = Party("vazhno")
    inn = party.do("gm", "core-write-page", title="Inn", to="all")
    plot = party.do("gm", "core-write-page", title="Vampire", text="[[Inn]]")
    town = party.do("gm", "core-write-page", title="Town", text="[[INN]] [[Vampire]] [[Nowhere]]", to="all")
    guess = party.do("ann", "core-write-page", title="Guess", text="[[Vampire]]")
    party.do("ann", "core-write-page", page=inn, title="Goose")
    assert links(party, "gm", town) == {"INN": inn, "Vampire": plot, "Nowhere": ""}
    assert links(party, "ann", town) == {"INN": inn, "Vampire": "", "Nowhere": ""}
    assert ["Vampire" in tab(party, who, note=inn).partition("link here")[2] for who in ("gm", "ann")] == [
        True,
        False,
    ]
    assert "Town" in tab(party, "ann", note=inn).partition("link here")[2]
    party.do("gm", "core-write-page", page=plot, title="Mayor", to="all")
    assert (links(party, "ann", town)["Vampire"], links(party, "ann", guess)) == (plot, {"Vampire": ""})


@pytest.mark.parametrize("game", game_ids())
def test_every_button_of_the_notebook_is_accepted_and_typed_text_stays_text(game):
    party, evil = Party(game), "<x>&"
    scene = party.seated("gm").state.scene.id
    fields = {
        "title": evil,
        "text": f"[[{evil}]]",
        "gm_text": evil,
        "tags": [evil],
        "scene": scene,
        "to": "all",
    }
    page = party.do("gm", "core-write-page", **fields)
    party.do("gm", "core-show-page", page=page, to="all")
    party.do("gm", "core-set-clock", name=evil, size=4, value=1)
    party.do("gm", "core-set-clock", name="Favour")
    party.do("gm", "core-add-thing", name=evil, count=3)
    party.take("ann", count=2)
    tried = set()
    for who in ("gm", "ann"):
        for query in ({}, {"note": page}, {"write": page}, {"write": "new"}):
            html = tab(party, who, **query)
            assert "<x>" not in html
            buttons = [
                it
                for it in commands_of(parsed(html))
                if re.search("core-.*(page|clock|thing|money)", it[1]["type"])
            ]
            assert dict(refusals_of(party.seated(who), buttons)) == {}
            tried |= {command["type"] for _, command in buttons}
    assert len(tried) == 10


def test_the_gm_is_told_whom_a_page_was_only_shown_to():
    party = Party("vazhno")
    page = party.do("gm", "core-write-page", title="Letter")
    ann = party.seated("ann")
    assert "Only the GM" in tab(party, "gm", note=page)
    party.do("gm", "core-show-page", page=page, to=ann.seat.id)
    assert "Shown to ann" in tab(party, "gm", note=page)
    party.do("gm", "core-show-page", page=page, to="all")
    assert "Shown to all" in tab(party, "gm", note=page)


def test_the_open_scenes_handouts_are_not_listed_under_another_scene():
    party = Party("vazhno")
    party.do("gm", "core-write-page", title="Letter", scene=party.seated("gm").state.scene.id)
    other = next(it.id for it in party.seated("gm").state.all(Scene) if it != party.seated("gm").state.scene)
    pages = [with_every_panel_open(party.seated("gm"), query) for query in ({}, {"scene": other})]
    assert ['class="handout"' in html for html in pages] == [True, False]


def test_a_hit_shows_no_marks_of_a_list():
    assert without_markup("## Says\n- one\n  + two - three") == "Says\none\ntwo - three"


def test_a_page_that_is_taken_back_from_all_stays_with_one_who_is_still_shown_it():
    party = Party("vazhno")
    letter = party.do("gm", "core-write-page", title="Letter", text="Come at once")
    for to in ("all", party.seated("ann").seat.id):
        party.do("gm", "core-show-page", page=letter, to=to)
    party.do("gm", "core-take-back", showing=party.seated("bob").game_view.shown[0].id)
    assert ["Come at once" in tab(party, who, note=letter) for who in ("ann", "bob")] == [True, False]
