source .ci/tools.sh
need_venv
need_conda grpcurl grpcurl
pytest -q tests/system/test_installing.py tests/system/test_grpcurl.py
