python3 run.py test
