# On the pure engine, whose coverage the fuzzer steers by.
need_venv
pytest tests/system/test_fuzzing.py
