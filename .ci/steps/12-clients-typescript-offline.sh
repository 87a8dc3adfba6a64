need_venv
pytest tests/system/test_{clients,offline}.py -k 'typescript or not test_clients.py'
