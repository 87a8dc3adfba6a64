"""The table of calls, from which every transport and the OpenAPI description are built."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from google.protobuf import message_factory
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError, Message

from cardrules import BrokenPlugin, IllegalMove, InvalidArgument
from cardrules_service.api import errors
from cardrules_service.api.handlers.batch import batch
from cardrules_service.api.handlers.changes import apply_move, resign, time_out
from cardrules_service.api.handlers.context import Context
from cardrules_service.api.handlers.get_view import get_view
from cardrules_service.api.handlers.list_games import list_games
from cardrules_service.api.handlers.moves import legal_moves, validate_move
from cardrules_service.api.handlers.new_game import new_game
from cardrules_service.api.handlers.replay import replay
from cardrules_service.api.handlers.suggest_move import suggest_move
from cardrules_service.api.limits import LARGE_REQUEST_LIMIT, USUAL_REQUEST_LIMIT
from cardrules_service.v1 import service_pb2
from cardrules_service.wire.encoder import Plain, encode
from cardrules_service.wire.protojson import from_json

SERVICE = service_pb2.DESCRIPTOR.services_by_name["RulesService"]


@dataclass(frozen=True)
class Call:
    name: str
    http_method: str
    path: str
    handler: Callable[[Any, Context], Plain]
    request_limit: int = USUAL_REQUEST_LIMIT

    @cached_property
    def method(self) -> MethodDescriptor:
        method: MethodDescriptor = SERVICE.methods_by_name[self.name]
        return method

    @cached_property
    def request_type(self) -> type[Message]:
        return message_factory.GetMessageClass(self.method.input_type)

    @cached_property
    def response_type(self) -> type[Message]:
        return message_factory.GetMessageClass(self.method.output_type)

    @property
    def rpc_path(self) -> str:
        """Where gRPC, gRPC-Web and Connect have the call."""
        return f"/{SERVICE.full_name}/{self.name}"

    @cached_property
    def write_binary(self) -> Callable[[Plain], bytes]:
        return partial(encode, self.response_type)

    def read_binary(self, body: bytes) -> Message:
        self._check_size(len(body))
        try:
            return self.request_type.FromString(body)
        except DecodeError:
            name = self.method.input_type.full_name
            raise errors.unreadable_request(f"The request is not a {name} message.") from None

    def read_json(self, body: bytes) -> Message:
        self._check_size(len(body))
        try:
            return from_json(self.request_type, body)
        except InvalidArgument as error:
            raise errors.bad_field(error) from None

    def answer(self, request: Message, context: Context) -> Plain:
        """The handler's response. The engine's errors become `CallError`."""
        try:
            return self.handler(request, context)
        except IllegalMove as refusal:
            raise errors.illegal_move(refusal.violation.in_voice(context.voice)) from None
        except InvalidArgument as error:
            raise errors.bad_field(error) from None
        except BrokenPlugin as error:
            raise errors.broken_plugin(error) from None

    def answer_in_batch(self, request: Message, context: Context) -> Plain:
        self._check_size(request.ByteSize())
        return self.answer(request, context)

    def _check_size(self, size: int) -> None:
        if size > self.request_limit:
            raise errors.request_too_large(self.request_limit)


_BATCHABLE_CALLS = (
    Call("ListGames", "GET", "/v1/games", list_games),
    Call("NewGame", "POST", "/v1/new-game", new_game),
    Call("LegalMoves", "POST", "/v1/legal-moves", legal_moves),
    Call("ValidateMove", "POST", "/v1/validate-move", validate_move),
    Call("ApplyMove", "POST", "/v1/apply-move", apply_move),
    Call("GetView", "POST", "/v1/view", get_view),
    Call("Resign", "POST", "/v1/resign", resign),
    Call("TimeOut", "POST", "/v1/time-out", time_out),
)
_batch = partial(batch, {call.request_type: call.answer_in_batch for call in _BATCHABLE_CALLS})

CALLS = (
    *_BATCHABLE_CALLS,
    Call("Replay", "POST", "/v1/replay", replay, LARGE_REQUEST_LIMIT),
    Call("SuggestMove", "POST", "/v1/suggest-move", suggest_move),
    Call("Batch", "POST", "/v1/batch", _batch, LARGE_REQUEST_LIMIT),
)
CALLS_BY_NAME = {call.name: call for call in CALLS}
