need_venv
need_conda actionlint actionlint
python3 run.py lint
python3 run.py generate --check --except table
buf breaking --against proto/released.binpb
buf lint clients/proto
buf format --diff --exit-code clients/proto
actionlint .github/workflows/*.yml
pytest tests/system/test_{ci,clients_generation,typed_api}.py
