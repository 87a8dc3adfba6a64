# `python3 run.py generate go` runs this. The stubs are committed, since `go get` runs no build.
version: v2
plugins:
  - local: [go, run, google.golang.org/protobuf/cmd/protoc-gen-go@v1.36.12]
    out: clients/go
    opt: module=cardrules.example/client
  - local: [go, run, google.golang.org/grpc/cmd/protoc-gen-go-grpc@v1.6.2]
    out: clients/go
    opt: module=cardrules.example/client
