# generate.mjs runs this, as the first part of a build.
version: v2
clean: true
inputs:
  - directory: ../../proto
  - directory: ../proto
plugins:
  - local: protoc-gen-es
    out: src/gen
    strategy: all
    opt: [target=ts, import_extension=js]
