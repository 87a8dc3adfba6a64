name: cardrules conform
description: Check your card game's rules code against the cardrules referee.
branding:
  icon: check-circle
  color: green

inputs:
  exec:
    description: The command that starts your adapter. Give this or `url`. On Windows, give `url`.
  url:
    description: The URL of an adapter that is running already.
  game:
    description: The game to check. By default, all.
  preset:
    description: Ask under this preset only.
  rules:
    description: Ask with these options only, as NAME=VALUE, one a line.
  players:
    description: Ask with this many players only.
  refusals:
    description: Give `true` to also ask the adapter to validate moves.
  require-all:
    description: Fail if any rule, field or kind of question was not checked.
    default: "false"
  seed:
    description: For seeded play.
  turns:
    description: The length of seeded play, in each game.
  baseline:
    description: A file that pins the known differences. It also holds the flags of its run.
  update-baseline:
    description: Write the baseline from this run.
    default: "false"
  detect:
    description: Find the options that your engine plays by, and print them as flags.
    default: "false"
  known-failures:
    description: A file with the ids of checks that must still fail.
  junit:
    description: Where to write a JUnit XML report.
  json:
    description: Where to write a JSON report.
  wait:
    description: How many seconds the URL may take to start.
    default: "30"
  working-directory:
    description: Where the adapter runs, and the files lie.
    default: .

runs:
  using: composite
  steps:
    # uv brings a Python that runs from anywhere, so the adapter's own Python is left as it is.
    - uses: astral-sh/setup-uv@v6
      with:
        version: "0.13.15"
        enable-cache: false
    - id: install
      name: Install cardrules
      shell: bash
      env:
        # Compiling the engine would take longer than it saves.
        CARDRULES_COMPILE: "no"
        PYTHON: "3.11"
      run: |
        home="$RUNNER_TEMP/cardrules"
        cd "$GITHUB_ACTION_PATH"
        uv venv --quiet --clear --no-project --python "$PYTHON" "$home"
        uv pip install --quiet --python "$home" --only-binary :all: --require-hashes \
          --requirement requirements/build.txt --requirement requirements/runtime.txt
        uv pip install --quiet --python "$home" --no-index --no-build-isolation .
        scripts="$home/bin"
        if [[ -d "$home/Scripts" ]]; then scripts="$home/Scripts"; fi
        echo "scripts=$scripts" >> "$GITHUB_OUTPUT"
    - name: Check the rules
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs go through the environment, so that the shell never reads them as code.
      env:
        CARDRULES_EXEC: ${{ inputs.exec }}
        CARDRULES_URL: ${{ inputs.url }}
        CARDRULES_GAME: ${{ inputs.game }}
        CARDRULES_PRESET: ${{ inputs.preset }}
        CARDRULES_PLAYERS: ${{ inputs.players }}
        CARDRULES_REFUSALS: ${{ inputs.refusals }}
        CARDRULES_REQUIRE_ALL: ${{ inputs.require-all }}
        CARDRULES_SEED: ${{ inputs.seed }}
        CARDRULES_TURNS: ${{ inputs.turns }}
        CARDRULES_BASELINE: ${{ inputs.baseline }}
        CARDRULES_UPDATE_BASELINE: ${{ inputs.update-baseline }}
        CARDRULES_DETECT: ${{ inputs.detect }}
        CARDRULES_KNOWN_FAILURES: ${{ inputs.known-failures }}
        CARDRULES_JUNIT: ${{ inputs.junit }}
        CARDRULES_JSON: ${{ inputs.json }}
        CARDRULES_WAIT: ${{ inputs.wait }}
        SCRIPTS: ${{ steps.install.outputs.scripts }}
        RULES: ${{ inputs.rules }}
      run: |
        command=("$SCRIPTS/cardrules" conform)
        while read -r rule; do
          if [[ -n "$rule" ]]; then command+=(--rule "$rule"); fi
        done <<< "$RULES"
        "${command[@]}"
