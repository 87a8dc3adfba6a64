# Hands the configuration that Compose mounts to ../kubernetes too.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: cardrules-proxy
    files:
      - nginx.conf.template
