need_venv
need_debian dnsmasq-base
# Debian's nginx cannot follow DNS.
need_conda deploy docker-compose kustomize valkey-server=9.1 nginx=1.30
PATH=$CI_TOOLS/deploy/sbin:$PATH
prefer_compiled_engine
pytest tests/system/test_{replicas*,deploy_files,ledger*}.py
