# scripts/generate.py runs this, with the plugins of the `dev` extra.
version: v2
inputs:
  - directory: proto
plugins:
  - protoc_builtin: python
    protoc_path: python-grpc-tools-protoc
    out: clients/python
  - protoc_builtin: pyi
    protoc_path: python-grpc-tools-protoc
    out: clients/python
  - local: [python, scripts/codegen/grpc_python_plugin.py]
    out: clients/python
  - local: protoc-gen-mypy_grpc
    out: clients/python
    opt: quiet
