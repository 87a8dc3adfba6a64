source .ci/tools.sh
need_venv
need_debian chromium firefox-esr fonts-liberation fonts-noto-cjk
# The table bundles the client as built, which its install does.
(cd clients/typescript && npm ci --no-audit --no-fund --ignore-scripts && npm run build)
cd clients/web
npm ci --no-audit --no-fund --ignore-scripts
npm run lint
npx biome check --error-on-warnings --config-path=../../examples/adapter ../../examples/adapter
npm test
