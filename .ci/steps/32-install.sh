need_typescript
need_image
need_conda grpcurl grpcurl
pytest tests/system/test_{installing,compiling,grpcurl}.py
