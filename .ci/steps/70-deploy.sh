source .ci/tools.sh
need_venv
need_debian dnsmasq-base
need_conda docker-compose docker-compose
need_conda kustomize kustomize
need_conda valkey-server 'valkey-server=9.1'
# Debian's nginx cannot follow DNS. This one's launcher does not work through a link.
need_conda nginx 'nginx=1.30'
export PATH="$CI_TOOLS/nginx/sbin:$PATH"
pytest -q --numprocesses=2 --dist=loadfile tests/system/test_replicas*.py \
  tests/system/test_deploy_files.py tests/system/test_ledger*.py
