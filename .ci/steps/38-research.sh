need_venv
prefer_compiled_engine
OPENBLAS_NUM_THREADS=1 pytest tests/system/test_{research,fit_daifugo}.py
