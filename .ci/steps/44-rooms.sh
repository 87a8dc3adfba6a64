source .ci/tools.sh
need_venv
pytest -q tests/system/test_rooms.py
