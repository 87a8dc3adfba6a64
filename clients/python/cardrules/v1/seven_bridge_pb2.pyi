from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar

DESCRIPTOR: _descriptor.FileDescriptor

class SevenBridgeRules(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SevenBridgePosition(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SevenBridgeMove(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SevenBridgeEvent(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
