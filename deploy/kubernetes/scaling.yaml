apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: cardrules
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: cardrules
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          # Of the request, which is half a core.
          type: Utilization
          averageUtilization: 100
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cardrules
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: cardrules
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cardrules-proxy
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: cardrules-proxy
