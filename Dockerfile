# Any Debian or Ubuntu image whose python3 is 3.11 or later and has the venv module.
ARG BASE=python:3.13-slim-trixie

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 CARDRULES_COMPILE=yes

# For compiling the engine. The official images come with Python's headers; Debian's Python does not.
RUN include="$(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')" \
 && headers="$([ -f "$include/Python.h" ] || echo python3-dev)" \
 && apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
      gcc libc6-dev $headers >/dev/null

# The service's environment gets no pip and no build tools: those stay in /opt/tools.
COPY requirements /src/requirements
RUN python3 -m venv /opt/tools \
 && python3 -m venv --without-pip /opt/cardrules \
 && /opt/tools/bin/pip install --quiet --only-binary :all: --require-hashes \
      --requirement /src/requirements/build.txt \
 && /opt/tools/bin/pip --python /opt/cardrules/bin/python install --quiet --only-binary :all: \
      --require-hashes --requirement /src/requirements/runtime.txt

# With --no-index, a dependency that the pins lack fails the build.
COPY . /src
RUN /opt/tools/bin/pip wheel --no-deps --no-build-isolation --check-build-dependencies \
      --wheel-dir /wheel /src \
 && /opt/tools/bin/pip --python /opt/cardrules/bin/python install --quiet --no-index /wheel/*.whl

FROM ${BASE}
LABEL org.opencontainers.image.title="cardrules" \
      org.opencontainers.image.description="The referee for card games, as a service" \
      org.opencontainers.image.licenses="MIT"
# Where to mount files for `conform` and `verify`, or a volume for a SQLite ledger. A new volume
# takes this folder's owner.
WORKDIR /data

# The official images have no bytecode, and on a read-only file system every start would compile it.
RUN python3 -m compileall -q "$(python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')" \
 && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin cardrules \
 && chown cardrules: /data
COPY --from=build /opt/cardrules /opt/cardrules

ENV PATH=/opt/cardrules/bin:$PATH CARDRULES_HOST=::
# By number, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8080 50051
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["cardrules", "health"]
ENTRYPOINT ["cardrules"]
CMD ["serve"]
