# scripts/generate.py installs protoc and the plugin, and runs this.
version: v2
inputs:
  - directory: proto
  - directory: clients/proto
plugins:
  - protoc_builtin: java
    out: clients/java/src/generated/java
    opt: lite
  - local: protoc-gen-grpc-java
    out: clients/java/src/generated/java
    opt: lite
