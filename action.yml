name: cardrules conform
description: Check your card game's rules code against the cardrules referee.
branding:
  icon: check-circle
  color: green

inputs:
  exec:
    description: The command that starts your adapter. Give this or `url`.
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
    description: Also ask the adapter to validate moves.
    default: "false"
  require-all:
    description: Fail if any rule, field or kind of question was not checked.
    default: "false"
  seed:
    description: For seeded play.
  turns:
    description: The length of seeded play, in each game.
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
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.11"
        # The adapter may need a Python of its own.
        update-environment: false
    - name: Install cardrules
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        # Compiling the engine would take longer than it saves.
        CARDRULES_COMPILE: "no"
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/cardrules"
        "$RUNNER_TEMP/cardrules/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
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
        CARDRULES_KNOWN_FAILURES: ${{ inputs.known-failures }}
        CARDRULES_JUNIT: ${{ inputs.junit }}
        CARDRULES_JSON: ${{ inputs.json }}
        CARDRULES_WAIT: ${{ inputs.wait }}
        RULES: ${{ inputs.rules }}
      run: |
        flags=()
        while read -r rule; do
          if [[ -n "$rule" ]]; then flags+=(--rule "$rule"); fi
        done <<< "$RULES"
        "$RUNNER_TEMP/cardrules/bin/cardrules" conform "${flags[@]}"
