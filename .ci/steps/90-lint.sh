python3 run.py lint
python3 run.py generate --check
