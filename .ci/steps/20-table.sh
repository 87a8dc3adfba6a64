need_typescript
need_browsers
# Here and not with the other generators, since it builds in the folders that these tests use.
python scripts/generate.py --check table
prefer_compiled_engine
cd clients/web
npm run lint
npx biome check --error-on-warnings --config-path=../../examples/adapter ../../examples/adapter
npm test
