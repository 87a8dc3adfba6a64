package example.cardrules.client;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static java.util.Collections.singletonMap;

import example.cardrules.v1.RulesServiceGrpc;
import io.grpc.ChannelCredentials;
import io.grpc.ClientInterceptor;
import io.grpc.InsecureChannelCredentials;
import io.grpc.Metadata;
import io.grpc.okhttp.OkHttpChannelBuilder;
import io.grpc.stub.MetadataUtils;
import java.util.HashMap;
import java.util.Map;

/** Channels that retry while the service is unavailable. */
public final class Channels {
  private Channels() {}

  /** Returns the builder of a plain-text channel to {@code host:port}. */
  public static OkHttpChannelBuilder forTarget(String target) {
    return forTarget(target, InsecureChannelCredentials.create());
  }

  /** Returns the builder of a channel to {@code host:port}, with credentials such as TLS. */
  public static OkHttpChannelBuilder forTarget(String target, ChannelCredentials credentials) {
    return OkHttpChannelBuilder.forTarget(target, credentials)
        .defaultServiceConfig(serviceConfig())
        .enableRetry();
  }

  /** Returns what sends the key with every call: give it to the builder's {@code intercept}. */
  public static ClientInterceptor apiKey(String key) {
    Metadata headers = new Metadata();
    headers.put(
        Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER), "Bearer " + key);
    return MetadataUtils.newAttachHeadersInterceptor(headers);
  }

  // Any call is safe to send again: even under a ledger, the latest gets the same answer.
  // A replica that is stopping cancels the calls that reach it too late.
  private static Map<String, ?> serviceConfig() {
    Map<String, Object> retries = new HashMap<>();
    retries.put("maxAttempts", 5.0);
    retries.put("initialBackoff", "0.25s");
    retries.put("maxBackoff", "2s");
    retries.put("backoffMultiplier", 2.0);
    retries.put("retryableStatusCodes", asList("UNAVAILABLE", "CANCELLED"));
    Map<String, Object> calls = new HashMap<>();
    calls.put("name", singletonList(singletonMap("service", RulesServiceGrpc.SERVICE_NAME)));
    calls.put("timeout", "30s");
    calls.put("retryPolicy", retries);
    return singletonMap("methodConfig", singletonList(calls));
  }
}
