import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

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
