source .ci/tools.sh
need_venv
pytest -q --numprocesses=2 tests/system/test_fuzzing*.py
