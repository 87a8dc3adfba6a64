source .ci/tools.sh
need_venv
buf breaking --against proto/released.binpb
buf lint clients/proto
buf format --diff --exit-code clients/proto
# Maven's runs are too short to repay the JVM's optimising compiler.
export MAVEN_OPTS="${MAVEN_OPTS:-} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
# A worker for each language, since much of the time goes on downloads.
pytest -q --numprocesses=4 --dist=loadgroup tests/system/test_clients*.py
