import contextlib
import ssl

import grpc
import httpx
import pytest
from click.testing import CliRunner
from cryptography.hazmat.primitives.asymmetric import ec, ed25519

from cardrules_service.cli import main
from cardrules_service.process.tls import BadTls, load_tls
from tests.support.certificates import identity, key_pem
from tests.support.clients import GrpcClient, Refused, RestClient
from tests.support.server import run_cardrules, running_server
from tests.support.wire import connect, read_until_closed


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    (cert, key), (ca, ca_key) = identity("test"), identity("callers")
    caller, caller_key = identity("back end", ("callers", ca_key))
    # Its signer has the authority's name, but not its key.
    stranger, stranger_key = identity("back end", ("callers", key))
    for file_name, data in {
        "cert": cert,
        "key": key_pem(key),
        "notepad cert": b"\xef\xbb\xbf" + cert.replace(b"\n", b"\r\n"),
        "notepad ca": b"\xef\xbb\xbf" + ca.replace(b"\n", b"\r\n"),
        "caller": caller + key_pem(caller_key),
        "stranger": stranger + key_pem(stranger_key),
        "other key": key_pem(ec.generate_private_key(ec.SECP256R1())),
        "locked key": key_pem(key, b"passphrase"),
        "ed25519 key": key_pem(ed25519.Ed25519PrivateKey.generate()),
    }.items():
        (folder / file_name).write_bytes(data)
    return folder


@pytest.mark.long
def test_both_ports_speak_tls_and_nothing_else(files):
    variables = {
        "CARDRULES_TLS_CERT": str(files / "notepad cert"),
        "CARDRULES_TLS_KEY": str(files / "key"),
    }
    trust = ssl.create_default_context(cafile=files / "cert")
    credentials = grpc.ssl_channel_credentials((files / "cert").read_bytes())
    with (
        running_server("--request-seconds", 1, **variables) as server,
        connect(server.url) as silent_on_http,
        connect(server.grpc_address) as silent_on_grpc,
        contextlib.closing(RestClient(server.url, verify=trust)) as rest,
        contextlib.closing(GrpcClient(server.grpc_address, credentials)) as rpc,
    ):
        assert server.url.startswith("https://")
        assert rest.call("ListGames") == rpc.call("ListGames")
        port = server.url.rpartition(":")[2]
        assert run_cardrules("health", "--http-port", port, **variables).returncode == 0
        for address in (server.url, server.grpc_address):
            with connect(address) as plain:
                plain.sendall(b"GET /healthz HTTP/1.1\r\n\r\n")
                assert b"SERVING" not in read_until_closed(plain)
        assert read_until_closed(silent_on_http) == read_until_closed(silent_on_grpc) == b""
        assert len(server.log().splitlines()) == 1


@pytest.mark.long
def test_under_mutual_tls_both_ports_admit_only_whom_the_authority_signed(files):
    variables = {
        "CARDRULES_TLS_CERT": str(files / "cert"),
        "CARDRULES_TLS_KEY": str(files / "key"),
        "CARDRULES_TLS_CLIENT_CA": str(files / "notepad ca"),
    }

    def admitted(name):
        trust, pem = ssl.create_default_context(cafile=files / "cert"), None
        if name:
            trust.load_cert_chain(files / name)
            pem = (files / name).read_bytes()
        credentials = grpc.ssl_channel_credentials((files / "cert").read_bytes(), pem, pem)
        for client in (
            RestClient(server.url, verify=trust),
            GrpcClient(server.grpc_address, credentials),
        ):
            with contextlib.closing(client), contextlib.suppress(httpx.TransportError, Refused):
                yield type(client) if client.call("ListGames")["games"] else None

    with running_server(**variables) as server:
        assert list(admitted(None)) == list(admitted("stranger")) == []
        assert list(admitted("caller")) == [RestClient, GrpcClient]
        asking = ["health", "--http-port", server.url.rpartition(":")[2]]
        without = CliRunner().invoke(main, asking, env=variables)
        assert (without.exit_code, "give --tls-client-cert" in without.output) == (1, True)
        asking += ["--tls-client-cert", str(files / "caller")]
        assert CliRunner().invoke(main, asking, env=variables).output == "SERVING\n"


def test_a_bad_authority_is_named_with_its_fault(files):
    with pytest.raises(BadTls, match="--tls-client-ca: the file holds no certificate"):
        load_tls(files / "cert", files / "key", files / "key")
    with pytest.raises(BadTls, match="needs both --tls-cert and --tls-key"):
        load_tls(None, None, files / "notepad ca")


@pytest.mark.parametrize(
    ("cert", "key", "words"),
    [
        ("cert", None, "needs both"),
        ("missing", "key", "--tls-cert: cannot read the file: No such file"),
        ("key", "key", "--tls-cert: the file holds no certificate"),
        ("cert", "cert", "--tls-key: the file holds no private key"),
        ("cert", "locked key", "has a passphrase"),
        ("cert", "ed25519 key", "RSA or ECDSA"),
        ("cert", "other key", "is not the key of the first certificate"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(files, cert, key, words):
    with pytest.raises(BadTls, match=words):
        load_tls(files / cert, key and files / key)


def test_a_key_given_in_place_of_its_file_is_not_printed(files):
    key = (files / "key").read_text()
    result = run_cardrules("serve", "--tls-cert", files / "cert", CARDRULES_TLS_KEY=key)
    assert result.returncode == 2
    assert "--tls-key: cannot read the file" in result.stderr
    assert key.splitlines()[1] not in result.stderr + result.stdout
