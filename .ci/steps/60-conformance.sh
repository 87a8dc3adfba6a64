source .ci/tools.sh
need_venv
need_conda actionlint actionlint
pytest -q tests/system/test_conformance.py
