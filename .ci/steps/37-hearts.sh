need_venv
prefer_compiled_engine
# Outside .venv, where the plug-in would add a game to the steps that run beside this one.
cp -r examples/hearts "$SCRATCH/source"
uv pip install --quiet --python .venv --no-deps --target "$SCRATCH/installed" \
  "$SCRATCH/source" "$(grep -o 'open_spiel==[0-9.]*' pyproject.toml)"
PYTHONPATH=$SCRATCH/installed${PYTHONPATH:+:$PYTHONPATH} \
  pytest examples/hearts/tests tests/system/test_hearts.py
