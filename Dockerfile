FROM python:3.13-slim
COPY . /src
RUN pip install --no-cache-dir /src
ENV CARDRULES_HOST=0.0.0.0
EXPOSE 8080 50051
ENTRYPOINT ["cardrules"]
CMD ["serve"]
