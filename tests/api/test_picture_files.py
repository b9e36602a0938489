"""Pictures over HTTP: sent, fetched, and carried by packs."""

import httpx

from tests.pictures.files import PICTURE, noise, opened, pack, saved, zipped


def test_a_picture_is_its_senders_until_something_shows_it(server, gm):
    anna, stranger = gm.join("Anna"), server.new_table("torg")
    sent = gm.post("/pictures", content=saved(noise((500, 20))))
    path = f"/pictures/{(picture := sent.json()['id'])}"
    assert (sent.status_code, sent.json()) == (201, {"id": picture, "width": 500, "height": 20})
    assert opened(gm.get(path + "?size=small").content).size == (384, 15)
    assert gm.get(path + "?size=huge").status_code == 422

    hero = next(each["id"] for each in anna.view()["game"]["scene"]["pieces"] if each["seat"] == anna.seat)
    missing = anna.get("/pictures/%00")
    taken = anna.send({"type": "core-set-portrait", "piece": hero, "picture": picture})
    for answer in (anna.get(path), anna.get(path + "?size=small"), stranger.get(path), taken):
        assert (answer.status_code, answer.json()) == (404, missing.json())

    gm.do({"type": "core-set-backdrop", "picture": picture})
    shown = anna.get(path)
    assert (shown.headers["content-type"], opened(shown.content).size) == ("image/webp", (500, 20))
    assert shown.headers["cache-control"] == "private, max-age=31536000, immutable"
    assert shown.headers["vary"] == "authorization"
    with httpx.Client(base_url=server.url, trust_env=False, verify=False) as browser:
        address = f"/t/{gm.table}/{anna.seat}{path}"
        assert browser.get(address).status_code == 401
        browser.post(f"/t/{gm.table}", json={"secret": anna.token})
        assert browser.get(address).content == shown.content
        gm.do({"type": "undo"})
        assert browser.get(address).status_code == anna.get(path).status_code == 404


def test_a_bad_picture_is_refused_with_its_cause(gm):
    for body, status, cause in ((b"<svg/>", 422, "SVG"), (bytes(25 * 2**20 + 1), 413, "25 MB")):
        answer = gm.post("/pictures", content=body)
        assert (answer.status_code, cause in answer.json()["detail"]) == (status, True)


def test_a_pack_brings_its_pictures_once_and_gives_them_back(server):
    gm = server.new_table("drd2", sample=False)
    assert gm.get("/preparation").headers["content-type"].startswith("application/toml")
    assert gm.post("/files/preview", content=pack()).status_code == 200
    assert gm.get(f"/pictures/{PICTURE.id}").status_code == 404
    first, again = (gm.post("/files", content=pack(), headers={"Idempotency-Key": "k"}) for _ in range(2))
    assert first.json()["action"] == again.json()["action"]
    saved_pack = gm.get("/preparation")
    assert saved_pack.headers["content-type"] == "application/zip"
    other = server.new_table("drd2", sample=False)
    assert other.post("/files", content=saved_pack.content).status_code == 200
    assert other.get(f"/pictures/{PICTURE.id}").content == PICTURE.data


def test_only_a_zip_may_be_larger_than_other_files(gm):
    text = b'[pack]\nformat = 1\ngame = "torg"\n[[scene]]\ntitle = "Inn"\n'
    large = zipped({"inn.toml": text, "notes.pdf": bytes(2**23)}, method=0)
    assert gm.post("/files/preview", content=large).status_code == 200
    for body in (text.ljust(2**23 + 1), iter([text, b" " * 2**23])):
        assert gm.post("/files/preview", content=body).status_code == 413
