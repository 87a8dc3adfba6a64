# scripts/generate.py installs the plugin and runs this.
version: v2
inputs:
  - directory: proto
  - directory: clients/proto
plugins:
  - local: protoc-gen-es
    out: clients/typescript/src/gen
    strategy: all
    opt: [target=ts, import_extension=js]
