apiVersion: apps/v1
kind: Deployment
metadata:
  name: cardrules
spec:
  # No `replicas`: the autoscaler owns the number.
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  # Time for the proxy to learn of a new replica before an old one leaves.
  minReadySeconds: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: cardrules
  template:
    metadata:
      labels:
        app.kubernetes.io/name: cardrules
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # Links to a Service named cardrules would be CARDRULES_* variables, which are settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: cardrules
      containers:
        - name: cardrules
          image: cardrules
          env:
            - name: CARDRULES_KEYS_FILE
              value: /etc/cardrules/keys.txt
            - name: CARDRULES_REQUIRE_SEALED
              value: "true"
            # No API keys, unless the Secret has them. See kustomization.yaml. It is the Secret that
            # is also mounted, so without it the pod does not start, and is never left open.
            - name: CARDRULES_API_KEYS
              valueFrom:
                secretKeyRef:
                  name: cardrules-keys
                  key: api-keys.txt
                  optional: true
            # No ledger, unless this Secret names one. See kustomization.yaml.
            - name: CARDRULES_LEDGER
              valueFrom:
                secretKeyRef:
                  name: cardrules-ledger
                  key: url
                  optional: true
            - name: CARDRULES_LOG_FORMAT
              value: json
            # The proxy finds replicas by DNS, which a cluster may cache for 30 s.
            - name: CARDRULES_DRAIN_SECONDS
              value: "35"
          ports:
            - name: grpc
              containerPort: 50051
            - name: http
              containerPort: 8080
          startupProbe:
            grpc:
              port: 50051
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            grpc:
              port: 50051
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            grpc:
              port: 50051
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          # One worker uses about one core at most, so it needs no limit on CPU.
          resources:
            requests:
              cpu: 500m
              memory: 128Mi
            limits:
              memory: 256Mi
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: keys
              mountPath: /etc/cardrules
              readOnly: true
      volumes:
        - name: keys
          secret:
            secretName: cardrules-keys
            defaultMode: 288 # 0440
---
# Headless, so that its name resolves to every ready replica.
apiVersion: v1
kind: Service
metadata:
  name: cardrules-replicas
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: cardrules
  ports:
    - name: grpc
      port: 50051
      targetPort: grpc
    - name: http
      port: 8080
      targetPort: http
