"""The two transports with handlers that do nothing: the most that a service on them could do."""

import socket
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import grpc
import uvicorn

GRPC_PATH = "/empty.Service/Call"


async def application(scope: Any, receive: Any, send: Any) -> None:
    while (await receive()).get("more_body"):
        pass
    headers = [(b"content-type", b"application/json"), (b"content-length", b"2")]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": b"{}"})


def main() -> None:
    _, service, method = GRPC_PATH.split("/")
    server = grpc.server(ThreadPoolExecutor(4))
    handler: Any = grpc.unary_unary_rpc_method_handler(lambda request, context: b"")
    server.add_registered_method_handlers(service, {method: handler})
    grpc_port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    http_port = listener.getsockname()[1]
    print(f"gRPC on 127.0.0.1:{grpc_port}, HTTP on http://127.0.0.1:{http_port}", flush=True)
    config = uvicorn.Config(
        application,
        http="httptools",
        loop="uvloop",
        lifespan="off",
        log_level="warning",
        proxy_headers=False,
        server_header=False,
    )
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
