source .ci/tools.sh
source .ci/maven.sh
need_venv
pytest -q --durations=8 tests/system/test_clients.py -k 'java or kotlin'
