"""What the flags of `cardrules serve` ask for."""

from dataclasses import dataclass

from cardrules_service.api.limits import Limits
from cardrules_service.dispatch.api_keys import ApiKeys
from cardrules_service.dispatch.tracing import Exporters
from cardrules_service.process.tls import Tls


@dataclass(frozen=True)
class Settings:
    host: str
    grpc_port: int
    http_port: int
    workers: int
    drain_seconds: float
    tls: Tls | None
    cors_origins: frozenset[str]
    limits: Limits
    api_keys: ApiKeys | None
    span_exporters: Exporters
