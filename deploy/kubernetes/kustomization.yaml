# See docs/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - replicas.yaml
  - scaling.yaml
  - proxy.yaml
  - network.yaml
  - ../proxy
images:
  - name: cardrules
    newName: registry.example.com/cardrules
    newTag: 0.3.0
# The Secret's name ends in a hash of the keys, so applying new keys restarts the replicas in turn.
secretGenerator:
  - name: cardrules-keys
    files:
      - keys.txt
      # To admit only callers with an API key, put the keys in api-keys.txt, and uncomment:
      # - api-keys.txt
  # For a ledger, put its URL in ledger.txt, such as redis://:PASSWORD@valkey:6379, and uncomment:
  # - name: cardrules-ledger
  #   files:
  #     - url=ledger.txt
