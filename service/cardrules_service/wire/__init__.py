"""Messages as bytes, in protobuf and in ProtoJSON.

A response is plain data in the shape of its JSON. Each game speaks such data, so nothing here
knows a game.
"""
