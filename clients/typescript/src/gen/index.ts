// Generated from proto/ by scripts/generate.py.
export * from "./cardrules/v1/battle_line_pb.js";
export * from "./cardrules/v1/battle_line_tactics_pb.js";
export * from "./cardrules/v1/common_pb.js";
export * from "./cardrules/v1/daifugo_pb.js";
export * from "./cardrules/v1/games_pb.js";
export * from "./cardrules/v1/listing_pb.js";
export * from "./cardrules/v1/record_pb.js";
export * from "./cardrules/v1/service_pb.js";
export * from "./cardrules/v1/seven_bridge_pb.js";
export * from "./cardrules/v1/yubokumin_pb.js";
