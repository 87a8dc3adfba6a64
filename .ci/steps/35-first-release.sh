source .ci/tools.sh
need_venv
pytest -q tests/system/test_first_release.py tests/system/test_typed_api.py
