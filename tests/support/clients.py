"""The two ports behind one face: `client.call("NewGame", game=...)` takes and gives ProtoJSON."""

import grpc
import httpx
import pytest
from google.protobuf import json_format
from google.rpc import error_details_pb2, status_pb2

from cardrules.core.text import camel_case
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.v1 import service_pb2_grpc

TIMEOUT_SECONDS = 60


class Refused(Exception):
    def __init__(self, status, message, reason="", metadata=None, http_status=None):
        super().__init__(f"{status} {reason}: {message}")
        self.status, self.message, self.reason = status, message, reason
        self.metadata, self.http_status = metadata or {}, http_status


class Client:
    def refusal(self, name, **request):
        with pytest.raises(Refused) as caught:
            self.call(name, **request)
        return caught.value

    def play_to_the_end(self, started, rng):
        """Random typed moves, from a NewGame response. Returns the last response."""
        latest, tokens = started, started["playerTokens"]
        while not latest["status"]["finished"]:
            player = latest["status"]["playersToAct"][0]
            turn = {"state": latest["state"], "playerToken": tokens[player] if tokens else ""}
            move = rng.choice(self.call("LegalMoves", **turn)["moves"])
            del move["notation"]
            latest = self.call("ApplyMove", **turn, move=move)
        return latest


class RestClient(Client):
    def __init__(self, url, **settings):
        # httpx closes its surplus idle connections, even one that another thread is about to use.
        no_surplus = httpx.Limits(max_connections=100, max_keepalive_connections=100)
        self.http = httpx.Client(
            base_url=url, timeout=TIMEOUT_SECONDS, trust_env=False, limits=no_surplus, **settings
        )

    def call(self, name, accept_language=None, **request):
        call = CALLS_BY_NAME[name]
        response = self.http.request(
            call.http_method,
            call.path,
            json=request if call.http_method == "POST" else None,
            headers={"accept-language": accept_language} if accept_language else {},
        )
        if response.is_success:
            return response.json()
        raise rest_refusal(response)

    def close(self):
        self.http.close()


def rest_refusal(response):
    error = response.json()["error"]
    [info] = error["details"]
    assert error["code"] == response.status_code
    return Refused(
        error["status"], error["message"], info["reason"], info["metadata"], error["code"]
    )


class GrpcClient(Client):
    def __init__(self, address, credentials=None, headers=None):
        self._metadata = list((headers or {}).items())
        self.channel = (
            grpc.secure_channel(address, credentials)
            if credentials
            else grpc.insecure_channel(address)
        )
        self.stub = service_pb2_grpc.RulesServiceStub(self.channel)

    def call(self, name, accept_language=None, **request):
        message = json_format.ParseDict(request, CALLS_BY_NAME[name].request_type())
        metadata = [("accept-language", accept_language)] if accept_language else []
        metadata += self._metadata
        try:
            response = getattr(self.stub, name)(message, metadata=metadata, timeout=TIMEOUT_SECONDS)
        except grpc.RpcError as error:
            raise grpc_refusal(error) from None
        return printed(response)

    def close(self):
        self.channel.close()


def printed(message):
    """A message as REST gives it: with default values, but for a move's `cards` with no label."""
    plain = json_format.MessageToDict(message, always_print_fields_with_no_presence=True)
    return as_rest_prints(plain)


def as_rest_prints(plain):
    if isinstance(plain, list):
        return [as_rest_prints(value) for value in plain]
    if not isinstance(plain, dict):
        return plain
    unasked = "cards" if "notation" in plain and "label" not in plain else None
    return {name: as_rest_prints(value) for name, value in plain.items() if name != unasked}


def grpc_refusal(error):
    packed = dict(error.trailing_metadata() or ()).get("grpc-status-details-bin", b"")
    info = error_details_pb2.ErrorInfo()
    for detail in status_pb2.Status.FromString(packed).details:
        assert detail.Unpack(info)
    return Refused(error.code().name, error.details(), info.reason, dict(info.metadata))


class ServiceReferee:
    """Runs the suite's cases through a client. A game is its state."""

    def __init__(self, client):
        self.client = client

    def start(self, game, rules, position, preset=None):
        key = camel_case(game)
        request = {"game": game, "rules": {key: rules}, "position": {key: position}, "seed": 0}
        return self.client.call("NewGame", **request, preset=preset)["state"]

    def legal(self, state, player=None):
        moves = self.client.call("LegalMoves", state=state, player=player)["moves"]
        return [move["notation"] for move in moves]

    def refusal(self, state, move, player=None):
        request = {"state": state, "move": {"notation": move}, "player": player}
        violation = self.client.call("ValidateMove", **request)["violation"]
        error = self.client.refusal("ApplyMove", **request)
        unreadable = violation["rule"] == "UNREADABLE_MOVE"
        assert error.status == ("INVALID_ARGUMENT" if unreadable else "FAILED_PRECONDITION")
        assert {
            "rule": error.reason,
            "message": error.message,
            "details": error.metadata,
        } == violation
        return violation["rule"]

    def apply(self, state, move, player=None):
        after = self.client.call("ApplyMove", state=state, move={"notation": move}, player=player)
        return *self._described(after), after.get("warning", {}).get("rule")

    def absent(self, state, call, player):
        try:
            after = self.client.call(call[0].upper() + call[1:], state=state, player=player)
        except Refused as refusal:
            return refusal.reason
        return self._described(after)

    def _described(self, after):
        view = self.client.call("GetView", state=after["state"], revealAll=True)
        [position] = view["position"].values()
        return after["state"], after["status"], position
