from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar

DESCRIPTOR: _descriptor.FileDescriptor

class DaifugoRules(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DaifugoPosition(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DaifugoMove(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DaifugoEvent(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
