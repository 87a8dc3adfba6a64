// From the runtimes, so that an app needs no copy of its own to build a message or read an error.
export { create, fromBinary, fromJson, type JsonValue, toBinary, toJson } from "@bufbuild/protobuf";
export { Code, ConnectError, type Interceptor } from "@connectrpc/connect";
export { createRulesClient, type RulesClient, type RulesClientOptions } from "./client.js";
export * from "./gen/index.js";
export { Match, type SavedMatch } from "./match.js";
export { refusalOf } from "./refusal.js";
