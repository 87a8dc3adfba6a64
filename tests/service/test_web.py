"""What browsers get besides calls: files, and CORS headers."""

import contextlib

import click
import pytest

from cardrules_service.cli.origins import read_origins
from tests.support.clients import RestClient, rest_refusal
from tests.support.rigged_server import RIGGED
from tests.support.server import running_server
from tests.support.wire import RULES, connect, read_refusal

FRIEND = "https://game.example"
FILES = ["index.html", "docs.html", "app.js", "look/cards.css", "look/back.svg", "ace.png"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    outside = tmp_path_factory.mktemp("site")
    (outside / "web/look").mkdir(parents=True)
    for name in (*FILES, ".hidden", "../secret.txt"):
        (outside / "web" / name).write_text(name)
    (outside / "web/link.txt").symlink_to(outside / "secret.txt")
    flags = "--cors-origins", f"{FRIEND}, capacitor://localhost"
    with (
        running_server(*flags, command=RIGGED, WEB_FOLDER=str(outside / "web")) as server,
        contextlib.closing(RestClient(server.url)) as client,
    ):
        yield client.http


@pytest.mark.parametrize(
    ("path", "name", "content_type"),
    [
        ("/", "index.html", "text/html; charset=utf-8"),
        ("/docs", "docs.html", "text/html; charset=utf-8"),
        ("/app.js?v=1", "app.js", "text/javascript; charset=utf-8"),
        ("/look/cards.css", "look/cards.css", "text/css; charset=utf-8"),
        ("/look/back.svg", "look/back.svg", "image/svg+xml"),
        ("/ace.png", "ace.png", "image/png"),
    ],
)
def test_a_file_comes_with_its_type_and_a_strict_policy(site, path, name, content_type):
    response = site.get(path)
    assert (response.text, response.headers["content-type"]) == (name, content_type)
    directives = [each.split() for each in response.headers["content-security-policy"].split(";")]
    assert ["default-src", "'self'"] in directives
    assert {source for _, *sources in directives for source in sources} == {"'self'", "'none'"}


def test_a_file_that_the_browser_has_is_not_sent_again(site):
    etag = site.get("/app.js").headers["etag"]
    assert site.get("/app.js", headers={"if-none-match": f'"x", {etag}'}).status_code == 304
    assert site.get("/docs", headers={"if-none-match": etag}).status_code == 200
    plain = site.head("/app.js", headers={"accept-encoding": "identity"})
    assert (plain.headers["content-length"], plain.content) == ("6", b"")
    assert etag.startswith("W/")
    assert site.post("/app.js").status_code == 405


def test_a_page_with_a_final_slash_leads_to_the_page(site):
    assert site.get("/docs/").headers["location"] == "../docs"
    assert site.get("/docs/", follow_redirects=True).text == "docs.html"


def test_a_large_file_is_compressed_for_those_who_ask(rest):
    zipped = rest.http.get("/table.js", headers={"accept-encoding": "gzip"})
    plain = rest.http.get("/table.js", headers={"accept-encoding": "identity"})
    assert (zipped.headers["content-encoding"], zipped.content) == ("gzip", plain.content)
    assert zipped.num_bytes_downloaded < len(plain.content) / 2


@pytest.mark.parametrize(
    "path",
    [
        "/../secret.txt",
        "/%2e%2e%2fsecret.txt",
        "/look/..\\..\\secret.txt",
        "/link.txt",
        "/.hidden",
        "/look",
        "/app.js%00",
    ],
)
def test_no_path_leaves_the_folder(site, path):
    with connect(str(site.base_url).rstrip("/")) as http:
        http.sendall(f"GET {path} HTTP/1.1\r\n\r\n".encode())
        assert read_refusal(http) == (404, "NO_SUCH_ROUTE")


def preflight(http, origin, sending=None):
    headers = {"origin": origin, "access-control-request-method": "POST"}
    headers |= {"access-control-request-headers": sending} if sending else {}
    return http.options(f"{RULES}/NewGame", headers=headers)


def test_a_listed_origin_may_send_what_connect_and_grpc_web_send(site):
    response = preflight(site, FRIEND)
    assert (response.status_code, response.headers["access-control-allow-origin"]) == (204, FRIEND)
    allowed = set(response.headers["access-control-allow-headers"].split(", "))
    assert allowed >= {"content-type", "connect-protocol-version", "x-grpc-web", "x-user-agent"}


def test_a_listed_origin_may_send_the_headers_of_a_gateway_or_a_tracer(site):
    wanted = "authorization,baggage,content-type,sentry-trace,traceparent"
    response = preflight(site, FRIEND, wanted)
    assert (response.status_code, response.headers["access-control-allow-headers"]) == (204, wanted)


def test_another_origin_is_told_why_it_is_refused(site):
    error = rest_refusal(preflight(site, "https://other.example"))
    assert (error.http_status, error.reason) == (403, "ORIGIN_NOT_ALLOWED")


@pytest.mark.parametrize("path", ["/v1/new-game", f"{RULES}/NewGame"])
@pytest.mark.parametrize("game", ["battle_line", "an error"])
def test_a_listed_origin_may_read_answers_and_errors(site, path, game):
    headers = site.post(path, json={"game": game}, headers={"origin": FRIEND}).headers
    assert headers["access-control-allow-origin"] == FRIEND
    assert "grpc-status-details-bin" in headers["access-control-expose-headers"]
    assert "origin" in headers["vary"].lower()


def test_no_other_origin_is_allowed_and_none_by_default(site, rest):
    for http, origin in [(site, f"{FRIEND}.example"), (site, "null"), (rest.http, FRIEND)]:
        for response in (preflight(http, origin), http.get("/healthz", headers={"origin": origin})):
            assert "access-control-allow-origin" not in response.headers


def test_a_star_allows_every_origin():
    with (
        running_server(CARDRULES_CORS_ORIGINS="*") as server,
        contextlib.closing(RestClient(server.url)) as client,
    ):
        assert preflight(client.http, FRIEND).headers["access-control-allow-origin"] == "*"


def test_origins_are_read_as_people_write_them():
    typed = "HTTPS://Game.Example:443/， http://localhost:5173,"
    assert read_origins(typed) == {FRIEND, "http://localhost:5173"}
    for wrong in ("game.example", f"{FRIEND}/play", "https://*.example"):
        with pytest.raises(click.UsageError, match="is not \\* or an origin"):
            read_origins(wrong)
