"""The library's routes. What it holds and who sees it is tested without a server, in tests/table."""

HEADINGS = "Jméno;Charakteristika;Sudba;Tělo;Duše;Vliv\n"


def test_a_file_is_stored_whole_or_not_at_all_and_listed_by_pages(server):
    host, rows = server.host, "".join(f"Žoldnéř {number};2;4;3;1;1\n" for number in range(60))

    def send(text, **query):
        query = {"game": "drd2", "name": "foes.csv", "encoding": "windows-1250", "tags": "paged"} | query
        return host.post("/library", params=query, content=(HEADINGS + text).encode("cp1250"))

    def listed(**query):
        return host.get("/library", params={"game": "drd2", "tag": "paged"} | query)

    for refused in (send(rows + "Vlk;2;mnoho;3;1;1"), send(rows, game="torg"), send(rows, game="chess")):
        assert refused.status_code == 422
    assert listed().json() == {"items": [], "before": None}
    assert [send(rows).json()["added"] for _ in range(2)] == [60, 0]
    for search in ("", "ZOLDNER"):
        first = listed(search=search).json()
        rest = listed(search=search, before=first["before"]).json()
        assert [item["name"] for item in first["items"] + rest["items"]] == [
            f"Žoldnéř {59 - n}" for n in range(60)
        ]
        assert (len(first["items"]), first["items"][0]["kind"], rest["before"]) == (50, "foe", None)
    for query in ({"before": "-1"}, {"kind": "dragon"}, {"search": "x" * 201}):
        assert listed(**query).status_code == 422

    gm, item = server.new_table("drd2", sample=False), first["items"][0]["id"]
    assert gm.post("/library", json={"type": "copy-item", "item": item}).status_code == 404
    host.request("PUT", f"/tables/{gm.table}/library/access", json={"tags": ["Paged"]})
    assert host.request("PATCH", f"/library/{item}", json={"name": "Hejtman"}).json()["tags"] == ["paged"]
    assert gm.post("/library", json={"type": "copy-item", "item": item}).json()["action"]
    assert gm.join("Ann").get("/library").json()["items"] == []
    assert host.request("DELETE", "/library", params={"game": "drd2", "tags": "x"}).status_code == 422
    assert host.request("DELETE", "/library", params={"game": "drd2", "tag": "paged"}).json() == {
        "removed": 60
    }
    assert "Hejtman" in [piece["name"] for piece in gm.view()["game"]["scene"]["pieces"]]


def test_pasted_text_with_no_label_is_told_what_a_stat_block_is(server):
    def preview(query):
        address = f"{server.url}/host/library?game=torg&{query}"
        return server.host.post(address, content="A wolf.\nIt is big.").text

    assert "No stat block was found" in preview("pasted")
    assert "No header was found" in preview("name=wolf.csv")
