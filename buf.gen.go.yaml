# scripts/generate.py installs the plugins and runs this.
version: v2
inputs:
  - directory: proto
plugins:
  - local: protoc-gen-go
    out: clients/go
    opt: module=cardrules.example/client
  - local: protoc-gen-go-grpc
    out: clients/go
    opt: module=cardrules.example/client
