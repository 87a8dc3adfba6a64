# The service's tests, on the newest Python that pyproject.toml allows and conda-forge has.
need_venv
allowed=$(sed -n 's/^requires-python = "\(.*\)"$/\1/p' pyproject.toml)
alone conda micromamba create -q -y -p "$SCRATCH/newest" -c conda-forge "python$allowed"
uv pip install --quiet --python "$SCRATCH/newest" --requirements pyproject.toml --extra test
# From a copy, since an installation writes into the folder that it is given.
mkdir "$SCRATCH/source"
git ls-files -z --cached --others --exclude-standard |
  tar -c --null --ignore-failed-read -T - | tar -x -C "$SCRATCH/source"
CARDRULES_COMPILE=no uv pip install --quiet --python "$SCRATCH/newest" --no-deps "$SCRATCH/source"
PATH=$SCRATCH/newest/bin:$PATH
python --version
echo "Left out: the rules' cases on each port, which the step on the wheel runs."
pytest tests/service tests/formats --ignore tests/service/test_cases.py
