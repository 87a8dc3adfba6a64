"""A protoc plugin for gRPC's Python generator, which grpcio-tools has only built into protoc."""

import subprocess
import sys
import tempfile
from pathlib import Path

from google.protobuf.compiler.plugin_pb2 import CodeGeneratorRequest, CodeGeneratorResponse
from google.protobuf.descriptor_pb2 import FileDescriptorSet


def generate(request: CodeGeneratorRequest) -> CodeGeneratorResponse:
    response = CodeGeneratorResponse(
        supported_features=CodeGeneratorResponse.FEATURE_PROTO3_OPTIONAL
    )
    services = [
        file.name
        for file in request.proto_file
        if file.service and file.name in request.file_to_generate
    ]
    with tempfile.TemporaryDirectory() as scratch:
        descriptors = Path(scratch, "descriptors")
        descriptors.write_bytes(FileDescriptorSet(file=request.proto_file).SerializeToString())
        flags = [f"--descriptor_set_in={descriptors}", f"--grpc_python_out={scratch}"]
        subprocess.run([sys.executable, "-m", "grpc_tools.protoc", *flags, *services], check=True)
        for stub in Path(scratch).rglob("*.py"):
            name = stub.relative_to(scratch).as_posix()
            response.file.add(name=name, content=stub.read_text("utf-8"))
    return response


if __name__ == "__main__":
    asked = CodeGeneratorRequest.FromString(sys.stdin.buffer.read())
    sys.stdout.buffer.write(generate(asked).SerializeToString())
