apiVersion: apps/v1
kind: Deployment
metadata:
  name: cardrules-proxy
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: cardrules-proxy
  template:
    metadata:
      labels:
        app.kubernetes.io/name: cardrules-proxy
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 101
        runAsGroup: 101
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: cardrules-proxy
      containers:
        - name: nginx
          image: nginx:1.30-alpine
          args: [nginx, -e, stderr, -c, /tmp/nginx.conf, -g, "daemon off;"]
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            # In full, since nginx does not use the pod's search domains.
            - name: REPLICAS_NAME
              value: cardrules-replicas.$(NAMESPACE).svc.cluster.local
            - name: NGINX_ENTRYPOINT_LOCAL_RESOLVERS
              value: "1"
            - name: NGINX_ENVSUBST_OUTPUT_DIR
              value: /tmp
          ports:
            - name: grpc
              containerPort: 50051
            - name: http
              containerPort: 8080
          readinessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            tcpSocket:
              port: http
          lifecycle:
            # Keeps taking connections until the Service has stopped sending them.
            preStop:
              exec:
                command: [sleep, "5"]
          resources:
            requests:
              cpu: 250m
              memory: 64Mi
            limits:
              memory: 256Mi
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: configuration
              mountPath: /etc/nginx/templates
              readOnly: true
            - name: scratch
              mountPath: /tmp
      volumes:
        - name: configuration
          configMap:
            name: cardrules-proxy
        - name: scratch
          emptyDir:
            sizeLimit: 256Mi
---
# What clients call.
apiVersion: v1
kind: Service
metadata:
  name: cardrules
spec:
  selector:
    app.kubernetes.io/name: cardrules-proxy
  ports:
    - name: grpc
      port: 50051
      targetPort: grpc
      appProtocol: kubernetes.io/h2c
    - name: http
      port: 8080
      targetPort: http
      appProtocol: http
