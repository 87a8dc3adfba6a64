"""Taking the two ports, with a plain message when that fails."""

import errno
import os
import socket

from cardrules_service.api.limits import BACKLOG


class CannotListen(Exception):
    pass


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def listen(host: str, port: int, flag: str, shared: bool = False) -> socket.socket:
    """Workers each listen on a `shared` port, and the kernel deals connections among them."""
    if host == "::" and not socket.has_dualstack_ipv6():
        # It means every address, so it must also work on a machine without IPv6.
        host = "0.0.0.0"
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        if host == "localhost":
            family = socket.AF_INET
        listener = socket.create_server(
            (host, port),
            family=family,
            backlog=BACKLOG,
            reuse_port=shared,
            dualstack_ipv6=host == "::",
        )
        # Connections inherit this. Without it a response's body waits 40 ms behind its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except (socket.gaierror, UnicodeError):
        raise CannotListen(f"{host!r} is not an address of this machine; check --host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} on {host} is already in use. "
                f"Stop what listens there, or choose another port with {flag}."
            ) from None
        cause = os.strerror(error.errno or 0)
        raise CannotListen(f"Cannot listen on {address(host, port)}: {cause}.") from None


def reserve(host: str, port: int, flag: str) -> socket.socket:
    """Holds a port for workers to share, without taking any of its connections."""
    # Listening unshared fails if anyone has the port, even another server's workers.
    with listen(host, port, flag) as probe:
        family, place = probe.family, probe.getsockname()
    holder = socket.socket(family)
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    # On while binding, to pass connections that are closing; then off, to keep other servers out.
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(place)
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
    return holder
