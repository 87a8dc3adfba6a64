"""Each client, from a copy outside the checkout: its README, its example, its linters and tests."""

import functools
import os
import re
import tarfile
import uuid
import zipfile
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from cardrules_service.sealing.keys import new_key
from tests.support.checkout import VERSION, copy_of
from tests.support.flaky_proxy import flaky_proxy
from tests.support.pages import blocks
from tests.support.server import running_server
from tests.support.shared_data import ROOT
from tests.system.client_support import bash, failing_server

SCREEN_LINES = 45
MAVEN = "mvn --batch-mode --quiet"


@dataclass(frozen=True)
class Client:
    # Its linters, and then its own tests.
    checks: str
    # Installs the README's app afresh from what pins its versions, and runs it.
    again: str
    over_http: bool = False
    most_attempts: int = 5


CLIENTS = {
    # OkHttp takes a cut call for one that was never read, and gRPC sends it once more uncounted.
    "java": Client(
        f"{MAVEN} -Pcheck test",
        f"rm -r target; {MAVEN} --offline compile exec:java -Dexec.mainClass=Main",
        most_attempts=6,
    ),
    "kotlin": Client(
        f"{MAVEN} -Pcheck ktlint:check kotlin:test-compile@test-compile surefire:test",
        f"rm -r target; {MAVEN} --offline compile exec:java -Dexec.mainClass=MainKt",
        most_attempts=6,
    ),
    "go": Client(
        'test -z "$(gofmt -l . | tee /dev/stderr)"; go mod tidy -diff; go vet ./...; go test .',
        "go mod verify; go run -mod=readonly .",
    ),
    "typescript": Client("npm run lint; npm test", "npm ci; node main.mjs", over_http=True),
    "python": Client(
        """
        ruff check; ruff format --check; mypy
        "$APP/.venv/bin/pip" install --quiet pytest; "$APP/.venv/bin/pytest" --quiet tests
        """,
        """
        .venv/bin/pip freeze >requirements.txt; python3 -m venv --without-pip again
        .venv/bin/pip --python again install --quiet -r requirements.txt; again/bin/python main.py
        """,
    ),
    "csharp": Client(
        """
        dotnet format whitespace --folder --verify-no-changes --exclude Runtime/Generated
        dotnet build example -p:Check=true; dotnet run --project tests -p:Check=true
        """,
        "dotnet restore --use-lock-file; rm -r bin obj; dotnet restore --locked-mode; dotnet run",
        over_http=True,
    ),
}
# Each client's package in a release, and one of the generated files in it.
PACKAGES = {
    "java": ("cardrules-client-{}.jar", "example/cardrules/v1/RulesServiceGrpc.class"),
    "kotlin": ("cardrules-client-kotlin-{}.jar", "example/cardrules/v1/RulesServiceGrpcKt.class"),
    "go": ("cardrules-client-go-{}.zip", "cardrulesv1/service_grpc.pb.go"),
    "typescript": ("cardrules-client-{}.tgz", "package/dist/gen/cardrules/v1/service_pb.js"),
    "python": ("cardrules_client-{}-py3-none-any.whl", "cardrules/v1/service_pb2_grpc.pyi"),
    "csharp": ("CardRules.Client.{}.nupkg", "lib/net8.0/CardRules.Client.dll"),
}

each_client = pytest.mark.parametrize("language", CLIENTS)


@pytest.fixture(scope="module", autouse=True)
def _maven_builds_once():
    """The README's build is the only one, so javac lints there and Kotlin keeps its results."""
    with pytest.MonkeyPatch.context() as patch:
        flags = "-Dmaven.compiler.failOnWarning -Dkotlin.compiler.incremental"
        patch.setenv("MAVEN_OPTS", f"{os.environ.get('MAVEN_OPTS', '')} {flags}")
        yield


@pytest.fixture(scope="module")
def follow(checkout, server, tmp_path_factory):
    """Gives a client after a user has followed its README in an empty folder."""

    @functools.cache
    def followed(language):
        folder, app = checkout / "clients" / language, tmp_path_factory.mktemp("app")
        readme = (folder / "README.md").read_text("utf-8")
        readme = readme.replace("localhost:50051", server.grpc_address)
        readme = readme.replace("http://localhost:8080", server.url)
        install, program, run = re.findall(r"^```\w+\n(.*?)^```", readme, re.M | re.S)
        saved = re.search(r"Save this as `(.+?)`", readme)[1]
        save = f'printf %s "$PROGRAM" >{saved}\n'
        output = bash(install + save + run, app, CHECKOUT=checkout, PROGRAM=program)
        return SimpleNamespace(folder=folder, app=app, output=output)

    return followed


@pytest.fixture(scope="module")
def released(checkout, tmp_path_factory):
    """Gives the folder of a client's files for a release."""

    @functools.cache
    def build(language):
        folder = tmp_path_factory.mktemp("a release")
        bash(f'python scripts/release.py "$FOLDER" {language}', checkout, FOLDER=folder)
        return folder

    return build


@pytest.fixture(scope="module")
def keyed():
    """Gives the variables that lead a client's tests to a server which requires a key."""
    key = new_key()
    with running_server(CARDRULES_API_KEYS=key) as up:
        addresses = {True: up.url.removeprefix("http://"), False: up.grpc_address}
        yield lambda client: {"KEYED_ADDRESS": addresses[client.over_http], "API_KEY": key}


def assert_the_example_played(output, rest):
    played = re.findall(r"^(.+): [1-9]\d+ moves, winners \[[\d, ]*\]$", output, re.M)
    games = [game["id"] for game in rest.call("ListGames")["games"]]
    assert played == [*games, "sealed, with 2 tokens"]
    assert re.search(r"^refused: CARD_NOT_HELD: \w", output, re.M)


@each_client
def test_the_readme_program_prints_its_rule_and_the_example_plays(language, follow, rest):
    assert "CARD_NOT_HELD" in follow(language).output.splitlines()
    assert_the_example_played(follow(language).output, rest)


@each_client
def test_the_app_installs_again_from_its_lock_file(language, follow):
    assert "CARD_NOT_HELD" in bash(CLIENTS[language].again, follow(language).app).splitlines()


@each_client
def test_the_linters_and_tests_pass_and_only_lost_calls_are_retried(
    language, follow, server, keyed
):
    client, followed = CLIENTS[language], follow(language)
    upstream = server.url.removeprefix("http://") if client.over_http else server.grpc_address
    with flaky_proxy(upstream) as proxy, failing_server() as failing:
        addresses = {"TEST_ADDRESS": proxy.address, "FAILING_ADDRESS": failing.address}
        bash(client.checks, followed.folder, APP=followed.app, **addresses, **keyed(client))
    most = client.most_attempts
    assert proxy.seen == {"[lose 0]": 1, "[lose 2]": 3, "[lose 9]": most, "[outage]": 2}
    # The HTTP clients count these themselves, and Kotlin has Java's channel.
    if language in ("java", "go", "python"):
        assert failing.seen == {"CANCELLED": 5, "ABORTED": 1}


@each_client
def test_the_releases_package_has_the_version_and_the_stubs(language, released):
    package, stub = PACKAGES[language]
    path = released(language) / package.format(VERSION)
    if path.suffix == ".tgz":
        with tarfile.open(path) as archive:
            assert stub in archive.getnames()
    else:
        with zipfile.ZipFile(path) as archive:
            assert stub in archive.namelist()


def test_go_gets_a_tagged_release_from_a_git_host(follow, tmp_path):
    """A local repository stands in for the host, under a name that Go's cache has not seen."""
    host = f"github.com/owner-{uuid.uuid4().hex}"
    page = blocks((ROOT / "docs/clients.md").read_text("utf-8"), "sh")
    [documented] = [block for block in page if "go mod edit" in block]
    copy_of(tmp_path / "cardrules", "clients/go")
    script = f"""
        git config --global url."$PWD".insteadOf https://{host}
        git config --global user.name test; git config --global user.email test@example.com
        (cd cardrules; git init; git add .; git commit -m release; git tag clients/go/v$VERSION)
        mkdir app; cd app; cp "$APP/main.go" .; go mod init myapp
        {documented.replace("github.com/OWNER", host)}
        go run .
    """
    settings = {"GIT_CONFIG_GLOBAL": tmp_path / "git", "GOPRIVATE": host, "VERSION": VERSION}
    assert bash(script, tmp_path, APP=follow("go").app, **settings).endswith("CARD_NOT_HELD\n")


def test_csharp_as_unity_compiles_it_needs_only_net_standard_and_passes(follow, server, keyed):
    script = """
        sdk=$DOTNET_ROOT/sdk/$(dotnet --version)
        dotnet "$sdk/Roslyn/bincore/csc.dll" -nologo -target:library -out:unity.dll -warnaserror \\
          -langversion:9 -define:UNITY_5_3_OR_NEWER -nostdlib -recurse:'Runtime/*.cs' \\
          -r:"$sdk/ref/netstandard.dll" -r:"$sdk/ref/mscorlib.dll" \\
          -r:"$sdk/TestHostNetFramework/Newtonsoft.Json.dll"
        dotnet run --project tests -p:AsInUnity=true
        grep -q Newtonsoft tests/bin/*/*/CardRules.Client.dll
    """
    with flaky_proxy(server.url.removeprefix("http://")) as proxy:
        bash(
            script, follow("csharp").folder, TEST_ADDRESS=proxy.address, **keyed(CLIENTS["csharp"])
        )
    assert proxy.seen["[lose 2]"] == 3


def jars_of(dependencies, folder):
    """The jars of a Maven project with these dependencies."""
    pom = (ROOT / "clients/java/example/pom.xml").read_text("utf-8")
    pom = re.sub(r"<dependency>.*</dependency>", dependencies, pom, flags=re.S)
    folder.mkdir()
    (folder / "pom.xml").write_text(pom, "utf-8")
    copy = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
    bash(f"{MAVEN} {copy} -DoutputDirectory=jars", folder)
    return folder / "jars"


def dependency(*coordinates):
    names = zip(("groupId", "artifactId", "version"), coordinates, strict=True)
    return f"<dependency>{''.join(f'<{name}>{text}</{name}>' for name, text in names)}</dependency>"


def test_java_works_after_proguard_with_the_rules_in_its_jar(follow, server, rest, tmp_path):
    classes = follow("java").app / "target/classes"
    tools = jars_of(dependency("com.guardsquare", "proguard-base", "7.7.0"), tmp_path / "tools")
    jars = jars_of(dependency("example.cardrules", "cardrules-client", VERSION), tmp_path / "app")
    with zipfile.ZipFile(jars / f"cardrules-client-{VERSION}.jar") as jar:
        (tmp_path / "own.pro").write_bytes(jar.read("META-INF/proguard/cardrules-client.pro"))
    (tmp_path / "app.pro").write_text(f"""
        -injars {jars}(!META-INF/**) -injars {classes} -outjars shrunk.jar
        -libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
        -libraryjars <java.home>/jmods/java.logging.jmod(!**.jar;!module-info.class)
        -include own.pro -dontnote -dontoptimize
        -keep class Example {{ public static void main(java.lang.String[]); }}
        # Android's build keeps these in every app.
        -keepclassmembers enum * {{ public static **[] values(); }}
    """)
    # It also joins the jars' lists of services.
    (tmp_path / "META-INF/services").mkdir(parents=True)
    for path in jars.iterdir():
        with zipfile.ZipFile(path) as jar:
            for name in filter(re.compile("META-INF/services/.").match, jar.namelist()):
                with (tmp_path / name).open("ab") as services:
                    services.write(jar.read(name) + b"\n")
    script = f"""
        java -XX:TieredStopAtLevel=1 -cp '{tools}/*' proguard.ProGuard @app.pro
        java -cp shrunk.jar:. Example {server.grpc_address}
    """
    assert_the_example_played(bash(script, tmp_path), rest)


def test_java_works_beside_the_full_protobuf_in_both_ways(follow, released, server, rest, tmp_path):
    java = follow("java")
    [excluding] = blocks((ROOT / "docs/clients.md").read_text("utf-8"), "xml")
    jars = jars_of(excluding, tmp_path / "excluding")
    assert [jar.name for jar in jars.glob("protobuf-*")] == ["protobuf-java-4.36.2.jar"]
    assert bash(f"java -cp 'target/classes:{jars}/*' Main", java.app) == "CARD_NOT_HELD\n"

    released("java")
    shaded = excluding.replace("<exclusions>", "<classifier>shaded</classifier><exclusions>")
    jars = jars_of(shaded, tmp_path / "shaded")
    script = f"java -cp '{jars}/*' src/main/java/Example.java {server.grpc_address}"
    assert_the_example_played(bash(script, java.app), rest)


@each_client
def test_a_readme_fits_on_a_screen_and_its_links_lead_somewhere(language):
    folder = ROOT / "clients" / language
    readme = (folder / "README.md").read_text("utf-8")
    assert len(readme.splitlines()) <= SCREEN_LINES
    for target, heading in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", readme):
        assert (folder / target).exists()
        if heading:
            assert heading.replace("-", " ") in (folder / target).read_text(
                "utf-8"
            ).lower().replace(",", "")
