need_venv
# One step for all that uses Maven, whose local repository is not safe for two builds at once.
pytest tests/system/test_clients{,_openapi}.py -k 'java or kotlin or (generated_client and not csharp)'
