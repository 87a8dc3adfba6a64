# scripts/generate.py installs protoc and the plugin, and runs this. The messages are the Java client's.
version: v2
inputs:
  - directory: proto
plugins:
  - protoc_builtin: kotlin
    out: clients/kotlin/src/generated/kotlin
    opt: lite
  - local: protoc-gen-grpc-kotlin
    out: clients/kotlin/src/generated/kotlin
    opt: lite
