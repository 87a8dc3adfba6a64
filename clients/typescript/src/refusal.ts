import { create, fromBinary } from "@bufbuild/protobuf";
import { ConnectError } from "@connectrpc/connect";
import { ErrorReasonSchema } from "./gen/cardrules/errors/v1/errors_pb.js";
import { type Violation, ViolationSchema } from "./gen/index.js";

/**
 * Why the service refused a call: a move's rule, or another reason such as `INVALID_FIELD`.
 * Undefined for an error that is not the service's answer, such as a lost connection.
 */
export function refusalOf(error: unknown): Violation | undefined {
  if (!(error instanceof ConnectError)) return undefined;
  for (const detail of error.details) {
    if (!("type" in detail) || detail.type !== "google.rpc.ErrorInfo") continue;
    const { reason, domain, metadata } = fromBinary(ErrorReasonSchema, detail.value);
    if (domain !== "cardrules") continue;
    return create(ViolationSchema, { rule: reason, message: error.rawMessage, details: metadata });
  }
  return undefined;
}
