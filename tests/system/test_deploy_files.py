"""deploy/, read by the tools that will read it, each also shown a mistake that it must catch."""

import base64
import contextlib
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from cardrules_service.cli.keys import API_KEYS_VARIABLE, KEYS_VARIABLE
from cardrules_service.cli.serve import serve
from cardrules_service.sealing.keys import new_key
from tests.support.clients import RestClient
from tests.support.cluster import TEMPLATE, free_ports, nginx_command
from tests.support.server import clean_environment, running_server
from tests.support.shared_data import ROOT

# gRPC probes are stable from 1.27.
KUBERNETES_VERSIONS = ["1.27", "1.37"]
SETTINGS = {option.envvar for option in serve.params} | {KEYS_VARIABLE, API_KEYS_VARIABLE}
KEY, API_KEY = new_key(), new_key()


def run(*command, **variables):
    return subprocess.run(
        command, env=clean_environment(**variables), capture_output=True, text=True, check=False
    )


def output(result):
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def spoil(path, right, wrong):
    text = path.read_text("utf-8")
    assert right in text
    path.write_text(text.replace(right, wrong), "utf-8")


@pytest.fixture
def deploy(tmp_path):
    folder = tmp_path / "deploy"
    shutil.copytree(ROOT / "deploy", folder, ignore=shutil.ignore_patterns(".env"))
    (folder / "kubernetes/keys.txt").write_text(f"{KEY}\n")
    return folder


def compose_config(deploy, **variables):
    return run(
        "docker-compose", "-f", deploy / "compose.yaml", "config", "--format=json", **variables
    )


def manifests(deploy):
    return output(run("kustomize", "build", deploy / "kubernetes"))


def validate(deploy, version):
    (deploy / "all.yaml").write_text(manifests(deploy))
    return run("kubernetes-validate", "--strict", "-k", version, deploy / "all.yaml")


@pytest.fixture
def services(deploy):
    return json.loads(output(compose_config(deploy, CARDRULES_KEYS=KEY)))["services"]


@pytest.fixture
def objects(deploy):
    return objects_of(deploy)


def objects_of(deploy):
    listed = yaml.safe_load_all(manifests(deploy))
    return {(each["kind"], each["metadata"]["name"]): each for each in listed}


def pod(objects, name):
    return objects["Deployment", name]["spec"]["template"]


def environment(objects, name):
    """As Kubernetes sets it: a variable is left out if the Secret or its key is not there."""
    [container] = pod(objects, name)["spec"]["containers"]
    variables = {each["name"]: each["value"] for each in container["env"] if "value" in each}
    for each in container["env"]:
        if source := each.get("valueFrom", {}).get("secretKeyRef"):
            data = objects.get(("Secret", source["name"]), {}).get("data", {})
            if source["key"] in data:
                variables[each["name"]] = base64.b64decode(data[source["key"]]).decode()
    return variables


def assert_the_service_starts_sealed(variables, api_key):
    headers = {"authorization": f"Bearer {api_key}"} if api_key else {}
    assert set(variables) <= SETTINGS
    # A drain would only make the test wait.
    with (
        running_server(**variables | {"CARDRULES_DRAIN_SECONDS": "0"}) as server,
        contextlib.closing(RestClient(server.url, headers=headers)) as client,
    ):
        stranger = client.http.get("/v1/games", headers={"authorization": ""})
        assert stranger.status_code == (401 if api_key else 200)
        assert client.call("NewGame", game="battle_line", sealed=True)["playerTokens"]
        assert client.refusal("NewGame", game="battle_line").reason == "SEALED_REQUIRED"


def test_nginx_accepts_the_configuration_but_not_with_a_misspelt_directive(tmp_path):
    command = nginx_command(tmp_path, *free_ports(3))
    checked = run(*command, "-t")
    assert "test is successful" in checked.stderr
    assert "[warn]" not in checked.stderr
    spoil(tmp_path / "nginx.conf", "grpc_next_upstream_tries", "grpc_next_upstream_try")
    assert "unknown directive" in run(*command, "-t").stderr


def test_compose_publishes_only_the_proxy_and_only_on_loopback(services, deploy):
    assert "ports" not in services["cardrules"]
    assert {port["host_ip"] for port in services["proxy"]["ports"]} == {"127.0.0.1"}
    [mounted] = services["proxy"]["volumes"]
    assert Path(mounted["source"]).read_text("utf-8") == TEMPLATE.read_text("utf-8")
    assert services["proxy"]["environment"]["REPLICAS_NAME"] in services


def test_compose_asks_for_a_key(deploy):
    assert "cardrules keygen" in compose_config(deploy).stderr


def test_compose_refuses_a_misspelt_field(deploy):
    spoil(deploy / "compose.yaml", "stop_grace_period", "stop_grace")
    result = compose_config(deploy, CARDRULES_KEYS=KEY)
    assert result.returncode != 0
    assert "stop_grace" in result.stderr


@pytest.mark.parametrize("api_key", [None, API_KEY], ids=["open to all", "with an API key"])
def test_the_service_starts_with_composes_settings(deploy, api_key):
    (deploy / ".env").write_text(f"CARDRULES_API_KEYS={api_key}\n" if api_key else "")
    services = json.loads(output(compose_config(deploy, CARDRULES_KEYS=KEY)))["services"]
    variables = services["cardrules"]["environment"].items()
    assert_the_service_starts_sealed({k: v for k, v in variables if v is not None}, api_key)


def test_compose_names_the_image_that_the_docs_build(services):
    assert services["cardrules"]["image"] == "cardrules"


def test_compose_starts_a_ledger_only_when_asked(services, deploy):
    assert ("ledger" in services, services["cardrules"]["environment"]["CARDRULES_LEDGER"]) == (
        False,
        "",
    )
    url = "redis://ledger:6379"
    asked = compose_config(
        deploy, CARDRULES_KEYS=KEY, COMPOSE_PROFILES="ledger", CARDRULES_LEDGER=url
    )
    services = json.loads(output(asked))["services"]
    assert services["cardrules"]["environment"]["CARDRULES_LEDGER"] == url
    [release] = re.findall(r"v=(\d+\.\d+)", output(run("valkey-server", "--version")))
    assert services["ledger"]["image"] == f"valkey/valkey:{release}-alpine"
    assert "ports" not in services["ledger"]


def test_the_kustomizations_comment_names_a_ledger(deploy):
    (deploy / "kubernetes/ledger.txt").write_text("redis://valkey:6379\n")
    for line in ("- name: cardrules-ledger", "  files:", "    - url=ledger.txt"):
        spoil(deploy / "kubernetes/kustomization.yaml", f"# {line}", line)
    url = environment(objects_of(deploy), "cardrules")["CARDRULES_LEDGER"]
    assert url == "redis://valkey:6379\n"


@pytest.mark.parametrize("version", KUBERNETES_VERSIONS)
def test_every_manifest_fits_the_kubernetes_schemas(deploy, objects, version):
    assert output(validate(deploy, version)).count("passed for resource") == len(objects)


def test_the_schemas_refuse_a_misspelt_field(deploy):
    spoil(deploy / "kubernetes/replicas.yaml", "readinessProbe", "readynessProbe")
    result = validate(deploy, KUBERNETES_VERSIONS[-1])
    assert result.returncode != 0
    assert "readynessProbe" in result.stdout + result.stderr


@pytest.mark.parametrize("api_key", [None, API_KEY], ids=["open to all", "with API keys"])
def test_the_service_starts_with_the_deployments_settings_and_secret(deploy, tmp_path, api_key):
    if api_key:
        (deploy / "kubernetes/api-keys.txt").write_text(f"{new_key()}\r\n{api_key}\r\n")
        spoil(deploy / "kubernetes/kustomization.yaml", "# - api-keys.txt", "- api-keys.txt")
    objects = objects_of(deploy)
    spec = pod(objects, "cardrules")["spec"]
    [volume], [mount] = spec["volumes"], spec["containers"][0]["volumeMounts"]
    for name, data in objects["Secret", volume["secret"]["secretName"]]["data"].items():
        (tmp_path / name).write_bytes(base64.b64decode(data))
    variables = environment(objects, "cardrules")
    assert int(variables["CARDRULES_DRAIN_SECONDS"]) < spec["terminationGracePeriodSeconds"]
    assert_the_service_starts_sealed(
        {k: v.replace(mount["mountPath"], str(tmp_path)) for k, v in variables.items()}, api_key
    )


def test_only_the_proxy_and_prometheus_reach_the_replicas_and_only_callers_the_proxy(objects):
    def admitted(target, labels, namespace=None):
        """The ports that a pod can reach. `namespace` has the labels of another namespace."""
        policy = objects["NetworkPolicy", target]["spec"]
        assert policy["podSelector"]["matchLabels"] == pod(objects, target)["metadata"]["labels"]
        kind, own = (
            ("podSelector", labels) if namespace is None else ("namespaceSelector", namespace)
        )
        [container] = pod(objects, target)["spec"]["containers"]
        numbers = {port["name"]: port["containerPort"] for port in container["ports"]}
        return {
            numbers[port["port"]]
            for rule in policy["ingress"]
            for peer in rule["from"]
            if kind in peer and peer[kind].get("matchLabels", {}).items() <= own.items()
            for port in rule["ports"]
        }

    proxy, both = pod(objects, "cardrules-proxy")["metadata"]["labels"], {8080, 50051}
    assert admitted("cardrules", proxy) == both
    assert admitted("cardrules", {}, {"cardrules/metrics": "true"}) == {8080}
    assert admitted("cardrules", {}) == admitted("cardrules", proxy, {}) == set()
    assert admitted("cardrules-proxy", {}) == both
    assert admitted("cardrules-proxy", {}, {"cardrules/caller": "true"}) == both
    assert admitted("cardrules-proxy", {}, {}) == set()


def test_new_keys_change_the_pods_so_that_they_restart(deploy, objects):
    spoil(deploy / "kubernetes/keys.txt", KEY, f"{KEY}\n{new_key()}")
    after = [
        each["spec"].get("template")
        for each in yaml.safe_load_all(manifests(deploy))
        if "spec" in each
    ]
    assert pod(objects, "cardrules") not in after
    assert pod(objects, "cardrules-proxy") in after


def test_each_service_budget_and_autoscaler_points_at_its_pods(objects):
    for kind, name, target in [
        ("Service", "cardrules", "cardrules-proxy"),
        ("Service", "cardrules-replicas", "cardrules"),
        ("PodDisruptionBudget", "cardrules", "cardrules"),
        ("PodDisruptionBudget", "cardrules-proxy", "cardrules-proxy"),
    ]:
        selector = objects[kind, name]["spec"]["selector"]
        assert selector.get("matchLabels", selector) == pod(objects, target)["metadata"]["labels"]
    scaled = objects["HorizontalPodAutoscaler", "cardrules"]["spec"]["scaleTargetRef"]
    assert (scaled["kind"], scaled["name"]) == ("Deployment", "cardrules")


def test_the_proxys_pods_get_the_shipped_configuration_and_the_replicas_addresses(objects):
    [name] = [
        v["configMap"]["name"]
        for v in pod(objects, "cardrules-proxy")["spec"]["volumes"]
        if "configMap" in v
    ]
    assert objects["ConfigMap", name]["data"] == {TEMPLATE.name: TEMPLATE.read_text("utf-8")}
    service = environment(objects, "cardrules-proxy")["REPLICAS_NAME"].partition(".")[0]
    assert objects["Service", service]["spec"]["clusterIP"] == "None"


def test_both_deployments_name_the_nginx_that_is_tested(services, objects):
    [release] = re.findall(r"nginx/(\d+\.\d+)", run("nginx", "-v").stderr)
    [container] = pod(objects, "cardrules-proxy")["spec"]["containers"]
    assert container["image"] == services["proxy"]["image"] == f"nginx:{release}-alpine"
