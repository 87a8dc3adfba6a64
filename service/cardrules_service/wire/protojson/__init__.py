"""ProtoJSON for this service's messages, many times faster than `json_format`.

It knows only the field types that proto/ uses. Tests hold it equal to `json_format`.
"""

from cardrules_service.wire.protojson.printing import refuse_unknown_fields, set_fields, to_plain
from cardrules_service.wire.protojson.reading import from_json, from_plain, parse_json

__all__ = [
    "from_json",
    "from_plain",
    "parse_json",
    "refuse_unknown_fields",
    "set_fields",
    "to_plain",
]
