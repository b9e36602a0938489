"""The command line's storage commands, on PostgreSQL."""

import json

from stolik.cli.program import run
from stolik.table.service import Tables


def test_a_club_moves_to_postgres_and_back(new_place, capsys, monkeypatch, tmp_path):
    home, shared, spare = map(new_place, ("sqlite", "postgres", "postgres"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STOLIK_BACKUPS", "kept")

    def stolik(line, place):
        where = ["--database", place.url] if place.url else ["--data", str(place.folder)]
        assert run([*line.split(), *where, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    Tables(home.open()).create("drd2", "Pátek", "sample")
    home.close()
    stolik("export Pátek first.json", home)
    assert stolik("tables", shared) == {"tables": []}
    imported = stolik("import first.json", shared)
    stolik(f"export {imported['id']} second.json", shared)
    assert (tmp_path / "second.json").read_bytes() == (tmp_path / "first.json").read_bytes()

    (tmp_path / stolik("backup", shared)["file"]).rename("club.db")
    assert run(["restore", "club.db", "--database", shared.url]) == 2
    for place in (spare, home):
        stolik("restore club.db", place)
        assert [(t["id"], t["name"]) for t in stolik("tables", place)["tables"]] == [
            (imported["id"], "Pátek")
        ]
