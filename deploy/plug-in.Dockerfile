# Adds one plug-in to the service's image. The build's context is the plug-in's package:
#   docker build -f deploy/plug-in.Dockerfile -t cardrules-hearts examples/hearts
ARG IMAGE=cardrules

FROM ${IMAGE} AS build
USER root
COPY . /plug-in
# The image has no pip. The last command loads every plug-in, so a broken one fails the build.
RUN python3 -m venv /opt/tools \
 && /opt/tools/bin/pip --python /opt/cardrules/bin/python install --quiet --no-cache-dir /plug-in \
 && /opt/cardrules/bin/python -c 'import cardrules; cardrules.list_games()'

FROM ${IMAGE}
COPY --from=build /opt/cardrules /opt/cardrules
