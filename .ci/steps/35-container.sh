need_venv
need_image
source .ci/image.sh
export IMAGE_WITH_HEARTS=localhost/cardrules:with-hearts
build --build-arg IMAGE="$IMAGE" --tag "$IMAGE_WITH_HEARTS" -f "$PWD/deploy/plug-in.Dockerfile" \
  examples/hearts
pytest tests/system/test_container*.py
