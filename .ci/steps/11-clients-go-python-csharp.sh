need_venv
need_dotnet
pytest tests/system/test_clients{,_openapi,_restarts}.py \
  -k 'not (java or kotlin or typescript or (generated_client and not csharp))'
