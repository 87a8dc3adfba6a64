"""Responses, as plain data in the shape of their ProtoJSON, and their bytes in either form.

Each game speaks such data, so nothing here knows a game. Building a protobuf message on the way
would cost several times the move itself. All but `writing` is compiled with the engine.
"""
