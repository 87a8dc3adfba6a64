"""gRPC's standard reflection service, in both its versions, with places of its own."""

import contextlib
from collections.abc import Iterator
from typing import Any, cast

import grpc
from google.protobuf import descriptor_pool, text_format
from google.protobuf.descriptor import FileDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from grpc import ServicerContext
from grpc_reflection.v1alpha import reflection_pb2
from grpc_reflection.v1alpha.reflection import ReflectionServicer

from cardrules_service.api.calls import SERVICE
from cardrules_service.api.errors import CallError
from cardrules_service.api.limits import MOST_SIDE_STREAMS
from cardrules_service.dispatch.api_keys import ApiKeys
from cardrules_service.dispatch.unsent import UnsentAnswers
from cardrules_service.grpc.callers import admit
from cardrules_service.grpc.health import HEALTH
from cardrules_service.grpc.places import Places, abort, parse

# They differ only in name, so grpcio's servicer for the older one answers both.
_VERSIONS = [f"grpc.reflection.{version}.ServerReflection" for version in ("v1", "v1alpha")]


class Reflection:
    def __init__(self, patience_seconds: float, api_keys: ApiKeys | None) -> None:
        self._api_keys = api_keys
        self.places = Places(MOST_SIDE_STREAMS, patience_seconds, UnsentAnswers())
        services = [SERVICE.full_name, HEALTH, *_VERSIONS]
        self._servicer = ReflectionServicer(services, cast("Any", _Symbols()))

    def add_to(self, server: grpc.Server) -> None:
        handler: grpc.RpcMethodHandler[bytes, bytes] = grpc.stream_stream_rpc_method_handler(
            self._describe
        )
        for service in _VERSIONS:
            server.add_registered_method_handlers(service, {"ServerReflectionInfo": handler})

    def _describe(self, requests: Iterator[bytes], context: ServicerContext) -> Iterator[bytes]:
        try:
            if self._api_keys:
                admit(context, self._api_keys)
            self.places.take(context)
            self.places.wait_on_client(context)
            questions = (parse(reflection_pb2.ServerReflectionRequest, each) for each in requests)
            for response in self._servicer.ServerReflectionInfo(questions, context):
                yield response.SerializeToString()
                self.places.wait_on_client(context)
        except CallError as error:
            abort(context, error)
        finally:
            self.places.free(context)


class _Symbols:
    """Protobuf's pool of descriptors, made to know version 1, and to find methods and fields."""

    def __init__(self) -> None:
        self._pool = descriptor_pool.Default()
        older = FileDescriptorProto.FromString(reflection_pb2.DESCRIPTOR.serialized_pb)
        older.ClearField("options")
        renamed = text_format.MessageToString(older).replace("v1alpha", "v1")
        self._pool.Add(text_format.Parse(renamed, FileDescriptorProto()))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._pool, name)

    def FindFileContainingSymbol(self, symbol: str) -> FileDescriptor:
        for find_member in (self._pool.FindMethodByName, self._pool.FindFieldByName):
            with contextlib.suppress(KeyError):
                symbol = find_member(symbol).full_name.rpartition(".")[0]
        file: FileDescriptor = self._pool.FindFileContainingSymbol(symbol)
        return file
