from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar

DESCRIPTOR: _descriptor.FileDescriptor

class YubokuminRules(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class YubokuminPosition(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class YubokuminMove(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class YubokuminEvent(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
