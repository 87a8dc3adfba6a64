import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest, ServerReflectionResponse

from tests.support.clients import grpc_refusal


@pytest.mark.parametrize("service", ["", "cardrules.v1.RulesService"])
def test_health_says_serving(rpc, service):
    answer = health_pb2_grpc.HealthStub(rpc.channel).Check(
        health_pb2.HealthCheckRequest(service=service)
    )
    assert answer.status == answer.SERVING


def test_reflection_describes_the_service(rpc):
    database = ProtoReflectionDescriptorDatabase(rpc.channel)
    assert "cardrules.v1.RulesService" in database.get_services()
    [service] = database.FindFileContainingSymbol("cardrules.v1.RulesService").service
    assert "ApplyMove" in [method.name for method in service.method]


def test_health_lists_its_services(rpc):
    statuses = health_pb2_grpc.HealthStub(rpc.channel).List(health_pb2.HealthListRequest()).statuses
    assert {name: each.status == each.SERVING for name, each in statuses.items()} == {
        "": True,
        "cardrules.v1.RulesService": True,
    }


@pytest.mark.parametrize("version", ["v1", "v1alpha"])
def test_reflection_finds_methods_fields_and_every_service_that_it_lists(rpc, version):
    path = f"/grpc.reflection.{version}.ServerReflection/ServerReflectionInfo"
    stream = rpc.channel.stream_stream(
        path, ServerReflectionRequest.SerializeToString, ServerReflectionResponse.FromString
    )

    def ask(**question):
        [answer] = stream(iter([ServerReflectionRequest(**question)]))
        return answer

    services = [each.name for each in ask(list_services="").list_services_response.service]
    assert path.split("/")[1] in services
    members = ["cardrules.v1.RulesService.NewGame", "cardrules.v1.Status.revision"]
    for symbol in services + members:
        assert ask(file_containing_symbol=symbol).HasField("file_descriptor_response"), symbol
    assert ask(file_containing_symbol="cardrules.v1.RulesService.Nothing").HasField(
        "error_response"
    )


@pytest.mark.parametrize("body", [b"\xff\xff\xff", b"\x0a\x02\xff\xfe"], ids=["junk", "bad UTF-8"])
def test_a_malformed_message_is_the_callers_fault(rpc, body):
    with pytest.raises(grpc.RpcError) as caught:
        rpc.channel.unary_unary("/cardrules.v1.RulesService/NewGame")(body)
    error = grpc_refusal(caught.value)
    assert (error.status, error.reason) == ("INVALID_ARGUMENT", "UNREADABLE_REQUEST")


def test_an_unknown_enum_number_is_refused(rpc):
    hands = [{"cards": [card]} for card in ("3S", "4S", "5S")]
    error = rpc.refusal(
        "NewGame", game="daifugo", position={"daifugo": {"hands": hands, "phase": 99}}
    )
    assert (error.status, error.metadata) == ("INVALID_ARGUMENT", {"field": "position.phase"})
