# The tests, with each dependency that pyproject.toml names at the lowest version that it allows.
source .ci/tools.sh
need_venv
lowest=$(mktemp -d)
trap 'rm -rf "$lowest"' EXIT
uv venv --quiet --python .venv/bin/python "$lowest"
uv pip install --quiet --system-certs --python "$lowest" --resolution lowest-direct \
  --requirements pyproject.toml --extra test
uv pip install --quiet --system-certs --python "$lowest" --no-deps --editable .
uv pip freeze --quiet --python "$lowest" | grep == | xargs

echo "Left out: tests/engine and tests/games, since the engine uses no library but mypy_extensions,"
echo "which every other test loads too; and tests/system, whose steps install their own tools."
PATH=$lowest/bin:$PATH pytest -q --ignore=tests/engine --ignore=tests/games
