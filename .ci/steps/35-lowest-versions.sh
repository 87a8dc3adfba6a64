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

cat <<'EOF'
Left out:
- tests/engine and tests/games: the engine's one library is mypy_extensions, which all tests load.
- tests/conformance, but for its command and its gRPC target: the rest adds no use of a library.
- tests/system, whose steps install their own tools.
EOF
PATH=$lowest/bin:$PATH pytest -q tests/service tests/records tests/formats tests/test_docs.py \
  tests/conformance/test_{command,target}.py
