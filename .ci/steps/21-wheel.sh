# All the tests, the long ones too, on the compiled wheel. It is installed with the lowest versions
# that pyproject.toml allows, since every other step has the highest.
need_venv
need_image
lowest=$SCRATCH/lowest
uv venv --quiet --python /usr/bin/python3 "$lowest"
uv pip install --quiet --python "$lowest" --resolution lowest-direct \
  --requirements pyproject.toml --extra test
uv pip install --quiet --python "$lowest" --no-deps "$WHEEL"
uv pip freeze --quiet --python "$lowest" | grep == | xargs
PATH=$lowest/bin:$PATH
cardrules --version | grep -F '(compiled engine)'
pytest
