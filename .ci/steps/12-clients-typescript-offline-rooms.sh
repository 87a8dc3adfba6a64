need_venv
pytest tests/system/test_{clients,offline,rooms}.py -k 'typescript or not test_clients.py'
