"""Both ports in one process: gRPC on a pool of threads, HTTP on the main thread."""

from concurrent.futures import ThreadPoolExecutor

import grpc
import uvicorn

from cardrules_service.edges.grpc_edge import add_services
from cardrules_service.edges.http_edge import HttpEdge
from cardrules_service.referee import Referee
from cardrules_service.serving.ports import CannotListen, address, listen

GRPC_THREADS = 4
GRACE_SECONDS = 5


def serve(referee: Referee, host: str, grpc_port: int, http_port: int) -> None:
    http_socket = listen(host, http_port, "--http-port")
    # grpcio reports a port in use only in its own log, so the port is tried here first.
    with listen(host, grpc_port, "--grpc-port") as probe:
        grpc_address = address(*probe.getsockname()[:2])
    grpc_server = grpc.server(ThreadPoolExecutor(GRPC_THREADS), options=[("grpc.so_reuseport", 0)])
    add_services(grpc_server, referee)
    try:
        grpc_server.add_insecure_port(grpc_address)
    except RuntimeError:
        raise CannotListen(f"Cannot listen on {grpc_address}.") from None
    grpc_server.start()
    config = uvicorn.Config(
        HttpEdge(referee, lambda: True),
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
    )
    http_address = address(*http_socket.getsockname()[:2])
    print(
        f"cardrules is listening: gRPC on {grpc_address}, HTTP on http://{http_address}", flush=True
    )
    try:
        uvicorn.Server(config).run([http_socket])
    except KeyboardInterrupt:
        pass
    finally:
        grpc_server.stop(GRACE_SECONDS).wait()
