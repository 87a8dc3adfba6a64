source .ci/tools.sh
source .ci/dotnet.sh
source .ci/maven.sh
need_venv
buf breaking --against proto/released.binpb
buf lint clients/proto
buf format --diff --exit-code clients/proto
pytest -q --durations=8 tests/system/test_clients_{generation,openapi}.py
