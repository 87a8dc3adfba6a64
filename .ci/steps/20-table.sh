need_typescript
need_browsers
# Here and not with the other generators, since it builds in the folders that these tests use.
python scripts/generate.py --check table
prefer_compiled_engine
python scripts/release.py "$CI_RUN/element" element
npm run --prefix clients/element lint
cd clients/web
npm run lint
npx biome check --error-on-warnings --config-path=../../examples/adapter ../../examples/adapter
PACKED_ELEMENT=$(echo "$CI_RUN"/element/*.tgz) npm test
