package example.cardrules.client;

import com.google.protobuf.InvalidProtocolBufferException;
import example.cardrules.errors.v1.ErrorReason;
import example.cardrules.errors.v1.PlainErrorStatus;
import example.cardrules.v1.Violation;
import io.grpc.Metadata;
import io.grpc.Status;
import java.util.Optional;

/** Reads refusals out of errors. */
public final class Refusals {
  private static final Metadata.Key<byte[]> DETAILS =
      Metadata.Key.of("grpc-status-details-bin", Metadata.BINARY_BYTE_MARSHALLER);

  private Refusals() {}

  /**
   * Says why the service refused a call: a move's rule, or another reason such as INVALID_FIELD.
   * Empty for an error that is not the service's answer, such as a lost connection.
   */
  public static Optional<Violation> of(Throwable error) {
    Metadata trailers = Status.trailersFromThrowable(error);
    if (trailers == null || !trailers.containsKey(DETAILS)) {
      return Optional.empty();
    }
    try {
      return read(PlainErrorStatus.parseFrom(trailers.get(DETAILS)));
    } catch (InvalidProtocolBufferException notFromTheService) {
      return Optional.empty();
    }
  }

  private static Optional<Violation> read(PlainErrorStatus status)
      throws InvalidProtocolBufferException {
    for (PlainErrorStatus.Detail detail : status.getDetailsList()) {
      if (!detail.getTypeUrl().endsWith("/google.rpc.ErrorInfo")) {
        continue;
      }
      ErrorReason info = ErrorReason.parseFrom(detail.getValue());
      if (info.getDomain().equals("cardrules")) {
        return Optional.of(
            Violation.newBuilder()
                .setRule(info.getReason())
                .setMessage(status.getMessage())
                .putAllDetails(info.getMetadataMap())
                .build());
      }
    }
    return Optional.empty();
  }
}
