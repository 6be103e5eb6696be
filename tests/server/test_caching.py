"""What a browser may keep, and what is compressed."""

import pytest
from support.server import HERE

from bourgade.web.build import BUILD


def test_only_this_builds_files_may_be_kept(server):
    own = server.http.get(f"/static/{BUILD}/js/api.js")
    assert "immutable" in own.headers["cache-control"]
    for path in ("/static/js/api.js", f"/static/{'0' * 12}/js/api.js"):
        other = server.http.get(path)
        assert (other.text, other.headers["cache-control"]) == (own.text, "no-store")
    missing = server.http.get(f"/static/{BUILD}/js/none.js")
    assert (missing.status_code, missing.headers["cache-control"]) == (404, "no-cache")


@pytest.mark.parametrize("path", ["/", "/t/any", "/t/any/replay", "/editor", "/odds", "/rules"])
def test_a_page_is_checked_at_each_visit_and_sent_only_if_it_differs(server, path):
    first = server.http.get(path)
    assert first.headers["cache-control"] == "no-cache"
    assert first.headers["content-encoding"] == "gzip"
    assert first.text.count('="/static/') == first.text.count(f'="/static/{BUILD}/') > 5
    known = {"if-none-match": first.headers["etag"]}
    again = server.http.get(path, headers=known)
    assert again.status_code == 304
    assert again.headers["content-security-policy"] == first.headers["content-security-policy"]
    assert server.http.get(path, headers={**known, "accept-language": "fr"}).status_code == 200


def test_an_answer_that_holds_tokens_is_not_compressed(server):
    tables = dict(server.create([HERE, HERE], scenario="princes") for _ in range(3))
    listing = server.http.post("/api/tables/list", json={"tables": tables})
    assert len(listing.content) > 1000 and "content-encoding" not in listing.headers
    assert server.http.get("/api/scenarios").headers["content-encoding"] == "gzip"
