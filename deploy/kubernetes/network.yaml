# Who can connect. These take effect only where the cluster's network plug-in enforces them.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: cardrules
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: cardrules
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: cardrules-proxy
      ports:
        - port: grpc
        - port: http
    # Prometheus, which asks each replica directly.
    - from:
        - namespaceSelector:
            matchLabels:
              cardrules/metrics: "true"
      ports:
        - port: http
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: cardrules-proxy
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: cardrules-proxy
  policyTypes: [Ingress]
  ingress:
    - from:
        # Any pod of this namespace, or of one that has this label.
        - podSelector: {}
        - namespaceSelector:
            matchLabels:
              cardrules/caller: "true"
      ports:
        - port: grpc
        - port: http
