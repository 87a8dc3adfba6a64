source .ci/tools.sh
source .ci/dotnet.sh
need_venv
pytest -q --durations=8 tests/system/test_clients.py -k 'not java and not kotlin'
# A call that never ends would otherwise hold up the whole run.
timeout 300 pytest -q tests/system/test_clients_restarts.py
