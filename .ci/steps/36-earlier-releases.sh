need_venv
prefer_compiled_engine
pytest tests/system/test_{first_release,same_games}.py
