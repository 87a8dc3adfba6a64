source .ci/tools.sh
need_venv

# Outside .venv, where the plug-in would add a game to the steps that run beside this one.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
open_spiel=$(grep -o 'open_spiel==[0-9.]*' pyproject.toml)
[[ -d "$CI_TOOLS/$open_spiel" ]] ||
  python -m pip install --quiet --no-deps --target "$CI_TOOLS/$open_spiel" "$open_spiel"
cp -r examples/hearts "$scratch/source"
python -m pip install --quiet --target "$scratch/installed" "$scratch/source"

PYTHONPATH="$scratch/installed:$CI_TOOLS/$open_spiel" \
  pytest -q examples/hearts/tests tests/system/test_hearts.py
