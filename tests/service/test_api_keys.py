"""With API keys, everything but health and the pages' files refuses a caller who has none."""

import contextlib
import secrets
from base64 import b64decode

import grpc
import pytest
from click.testing import CliRunner
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2

from cardrules_conformance.adapters.ports import open_port
from cardrules_conformance.common import CannotCheck
from cardrules_service.api.calls import CALLS
from cardrules_service.cli import main
from cardrules_service.cli.keys import load_api_keys, load_sealing_keys
from cardrules_service.grpc.health import HEALTH
from cardrules_service.http.static_files import WEB_FOLDER
from cardrules_service.sealing.keys import new_key
from tests.support.clients import GrpcClient, RestClient, grpc_refusal, rest_refusal
from tests.support.server import running_server
from tests.support.wire import connect, frame

OLD, NEW, SEALING = new_key(), secrets.token_hex(16), new_key()
ORIGIN = "https://game.example"
WRONG = [None, "Bearer", f"Bearer {OLD[:-2]}", f"Bearer {OLD}x", f"Basic {OLD}", OLD]
RIGHT = [f"Bearer {OLD}", f"bearer  {NEW}"]


@pytest.fixture(scope="module")
def server():
    flags = "--log-level", "debug", "--cors-origins", ORIGIN
    with running_server(*flags, CARDRULES_API_KEYS=f"{OLD}, {NEW}", CARDRULES_KEYS=SEALING) as up:
        yield up
        assert not any(key[:12] in up.log() for key in (OLD, NEW))


@pytest.fixture(scope="module")
def http(server):
    with contextlib.closing(RestClient(server.url)) as client:
        yield client.http


@pytest.fixture(scope="module")
def channel(server):
    with contextlib.closing(GrpcClient(server.grpc_address)) as client:
        yield client.channel


def headers(authorization):
    return {"authorization": authorization} if authorization else {}


def is_refused_by_grpc(channel, path, authorization, body=b""):
    try:
        next(channel.stream_stream(path)(iter([body]), metadata=[*headers(authorization).items()]))
    except grpc.RpcError as error:
        refusal = grpc_refusal(error)
        return (refusal.status, refusal.reason) == ("UNAUTHENTICATED", "API_KEY_REQUIRED")
    return False


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.name)
def test_each_call_needs_a_key_by_every_protocol(call, http, channel):
    def post(content_type, body):
        return http.post(call.rpc_path, content=body, headers=sent | {"content-type": content_type})

    for authorization in (None, RIGHT[0]):
        sent = headers(authorization)
        rest = http.request(call.http_method, call.path, headers=sent)
        web = post("application/grpc-web", frame(b""))
        connects = [
            post("application/json", b"{}"),
            post("application/proto", b""),
            post("text/plain", b""),
            http.get(f"{call.rpc_path}?encoding=json&message=%7B%7D", headers=sent),
        ]
        refused = [
            is_refused_by_grpc(channel, call.rpc_path, authorization),
            rest.status_code == 401 and rest_refusal(rest).reason == "API_KEY_REQUIRED",
            b"grpc-status: 16" in web.content,
            *(a.status_code == 401 and a.json()["code"] == "unauthenticated" for a in connects),
        ]
        assert set(refused) == {authorization in WRONG}, (authorization, refused)


@pytest.mark.parametrize("authorization", WRONG + RIGHT, ids=range(len(WRONG + RIGHT)))
def test_each_whole_key_admits_and_nothing_else_does(authorization, http, channel):
    is_wrong = authorization in WRONG
    assert http.head("/v1/games", headers=headers(authorization)).is_error == is_wrong
    assert is_refused_by_grpc(channel, CALLS[0].rpc_path, authorization) == is_wrong


def test_every_other_route_needs_a_key_but_health_and_the_pages_files(http):
    listed = rest_refusal(http.get("/nowhere", headers=headers(RIGHT[0]))).message
    paths = {route.split()[1] for route in listed.partition("Try: ")[2].rstrip(".").split(", ")}
    assert paths >= {"/healthz", "/metrics", "/openapi.json", *(call.path for call in CALLS)}
    for path in [*paths - {"/healthz"}, "/nowhere", "/metrics/", "/v1/../metrics"]:
        for method in ("GET", "HEAD", "POST", "OPTIONS"):
            response = http.request(method, path)
            assert response.status_code == 401, (method, path)
            assert response.headers["www-authenticate"] == 'Bearer realm="cardrules"'
    for path in ["/healthz", "/", "/docs", *(f"/{file.name}" for file in WEB_FOLDER.glob("*.*"))]:
        assert http.head(path).status_code == 200, path


def test_every_other_grpc_service_needs_a_key_but_health(channel):
    question = reflection_pb2.ServerReflectionRequest(list_services="").SerializeToString()
    ask = channel.stream_stream("/grpc.reflection.v1.ServerReflection/ServerReflectionInfo")
    [answer] = ask(iter([question]), metadata=[*headers(RIGHT[0]).items()])
    listed = reflection_pb2.ServerReflectionResponse.FromString(answer).list_services_response
    others = {each.name for each in listed.service} - {HEALTH, "cardrules.v1.RulesService"}
    assert len(others) == 2
    for name in others:
        assert is_refused_by_grpc(channel, f"/{name}/ServerReflectionInfo", None, question)
    health = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
    assert health.status == health.SERVING


@pytest.mark.parametrize("path", [CALLS[-1].path, CALLS[-1].rpc_path])
def test_a_stranger_is_refused_before_the_body_is_read(server, path):
    with connect(server.url) as raw:
        raw.sendall(f"POST {path} HTTP/1.1\r\ncontent-length: 900000\r\n\r\n".encode())
        assert raw.recv(12) == b"HTTP/1.1 401"


def test_a_key_is_no_players_token(server):
    with contextlib.closing(RestClient(server.url, headers=headers(RIGHT[0]))) as client:
        state = client.call("NewGame", game="battle_line", sealed=True)["state"]
        assert client.refusal("LegalMoves", state=state).reason == "TOKEN_REQUIRED"


def test_a_page_of_another_origin_may_send_a_key_and_read_the_refusal(http):
    asking = {"access-control-request-method": "GET", "origin": ORIGIN}
    preflight = http.options(
        "/v1/games", headers=asking | {"access-control-request-headers": "authorization"}
    )
    assert preflight.status_code == 204
    assert "authorization" in preflight.headers["access-control-allow-headers"]
    refused = http.get("/v1/games", headers={"origin": ORIGIN})
    assert (refused.status_code, refused.headers["access-control-allow-origin"]) == (401, ORIGIN)


def test_refusals_are_counted(http):
    def count():
        page = http.get("/metrics", headers=headers(RIGHT[0])).text
        return float(page.partition('call="Batch",code="UNAUTHENTICATED",game=""}')[2].split()[0])

    http.post("/v1/batch")
    before = count()
    http.post("/v1/batch")
    assert count() == before + 1


def test_conform_sends_the_key_to_its_target(server, monkeypatch):
    for address in (server.url, server.grpc_address):
        monkeypatch.delenv("CARDRULES_API_KEY", raising=False)
        with (
            contextlib.closing(open_port(address, 60, 0)) as port,
            pytest.raises(CannotCheck, match="API keys, in CARDRULES_API_KEY"),
        ):
            port.call("ListGames", {})
        monkeypatch.setenv("CARDRULES_API_KEY", f"{NEW}\r\n")
        with contextlib.closing(open_port(address, 60, 0)) as port:
            assert port.call("ListGames", {})["games"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_of_keys_is_read_however_it_was_saved(encoding, tmp_path):
    file = tmp_path / "keys.txt"
    file.write_bytes(f'# 本番の鍵\r\n"{OLD}",\r\n\r\n　{NEW}  # new\r\n'.encode(encoding))
    keys = load_api_keys(file, [])
    assert [keys.refusal(f"Bearer {key}") is None for key in (OLD, NEW, "new")] == [1, 1, 0]


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [("clé", "cp1252"), ("ключ", "cp1251"), ("密钥", "gbk"), ("열쇠", "cp949"), ("鍵", "euc_jp")],
)
def test_a_comment_among_keys_may_be_in_any_code_page(comment, encoding, tmp_path):
    for padding in ("", " "):
        (tmp_path / "keys.txt").write_bytes(f"# {comment}{padding}\n{OLD}\n".encode(encoding))
        assert load_sealing_keys(tmp_path / "keys.txt") == [b64decode(OLD)]


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"API_KEYS": ""}, "CARDRULES_API_KEYS: a key is empty"),
        ({"API_KEYS": f"{OLD},"}, "a key is empty"),
        ({"API_KEYS": f"{OLD},hunter2hunter2"}, "key 2 is weak: it has fewer than 22"),
        ({"API_KEYS": "hunter2" * 9}, "key 1 is weak: it has fewer than 8 different"),
        ({"API_KEYS": f"{OLD}鍵"}, "a header cannot carry"),
        ({"API_KEYS": OLD, "KEYS": f"{SEALING},{OLD}"}, "also seals games"),
        ({"API_KEYS": OLD, "API_KEYS_FILE": "empty.txt"}, "not both"),
        ({"API_KEYS_FILE": "empty.txt"}, "--api-keys-file: a key is empty or missing"),
        ({"API_KEYS_FILE": OLD}, "--api-keys-file: cannot read it"),
        ({"API_KEYS_FILE": ""}, "CARDRULES_API_KEYS_FILE is set but empty"),
        ({"TLS_CLIENT_CA": ""}, "CARDRULES_TLS_CLIENT_CA is set but empty"),
    ],
)
def test_a_weak_or_empty_guard_stops_the_start(variables, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cardrules_service.dispatch.logs.start_logging", lambda *_: None)
    monkeypatch.setattr("cardrules_service.process.server.serve", lambda *_: None)
    (tmp_path / "empty.txt").write_text("# To do\n")
    named = {f"CARDRULES_{name}": value for name, value in variables.items()}
    result = CliRunner().invoke(main, ["serve"], env=named)
    assert result.exit_code == 2
    assert words in result.output
    assert not any(secret in result.output for secret in (OLD[:12], "hunter2"))
