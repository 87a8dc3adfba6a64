"""The cardrules service: handlers, their gRPC and HTTP edges, and the command line."""
