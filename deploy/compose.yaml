# Two replicas behind nginx. See docs/deploying.md.
name: cardrules

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  cardrules:
    <<: *locked-down
    image: cardrules
    # The name is this machine's own, and must not be looked for in a registry.
    pull_policy: never
    build: ..
    environment:
      CARDRULES_KEYS: ${CARDRULES_KEYS:?make a key with `cardrules keygen`}
      CARDRULES_REQUIRE_SEALED: ${CARDRULES_REQUIRE_SEALED:-true}
      CARDRULES_LEDGER: ${CARDRULES_LEDGER:-}
      CARDRULES_LEDGER_DAYS: ${CARDRULES_LEDGER_DAYS:-30}
      CARDRULES_LOG_FORMAT: json
      # With no value here, each is passed on only if it is set.
      CARDRULES_API_KEYS:
      OTEL_EXPORTER_OTLP_ENDPOINT:
    stop_grace_period: 20s
    deploy:
      replicas: 2
      resources:
        limits:
          memory: 256M

  # Started by COMPOSE_PROFILES=ledger, and used by CARDRULES_LEDGER=redis://ledger:6379.
  ledger:
    <<: *locked-down
    profiles: [ledger]
    image: valkey/valkey:9.1-alpine
    user: valkey
    # Every write reaches the disk before it is answered, and no entry is evicted.
    command: [valkey-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes:
      - ledger:/data

  proxy:
    <<: *locked-down
    image: nginx:1.30-alpine
    user: "101:101"
    command: [nginx, -e, stderr, -c, /tmp/nginx.conf, -g, "daemon off;"]
    environment:
      REPLICAS_NAME: cardrules
      NGINX_ENTRYPOINT_LOCAL_RESOLVERS: "1"
      NGINX_ENVSUBST_OUTPUT_DIR: /tmp
    volumes:
      - ./proxy/nginx.conf.template:/etc/nginx/templates/nginx.conf.template:ro
    tmpfs:
      - /tmp:mode=1777
    ulimits:
      nofile: 16384
    ports:
      - ${PUBLISH_ON:-127.0.0.1}:8080:8080
      - ${PUBLISH_ON:-127.0.0.1}:50051:50051
    depends_on:
      cardrules:
        condition: service_healthy

volumes:
  ledger:
