"""The cardrules service: handlers, their gRPC and HTTP edges, and the command line."""

__version__ = "0.3.0"
