# The README's command.
python3 run.py test
