source .ci/tools.sh
need_venv
buf breaking --against proto/released.binpb
buf lint clients/proto
buf format --diff --exit-code clients/proto
# A worker for each language, since much of the time goes on downloads.
pytest -q --numprocesses=4 --dist=loadgroup tests/system/test_clients*.py
