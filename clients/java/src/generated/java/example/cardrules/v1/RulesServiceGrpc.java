package example.cardrules.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * Referees every game. It keeps nothing: each request carries the game's state, and the same
 * request gets the same response from any replica.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class RulesServiceGrpc {

  private RulesServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "cardrules.v1.RulesService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.ListGamesRequest,
      example.cardrules.v1.ListGamesResponse> getListGamesMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListGames",
      requestType = example.cardrules.v1.ListGamesRequest.class,
      responseType = example.cardrules.v1.ListGamesResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.ListGamesRequest,
      example.cardrules.v1.ListGamesResponse> getListGamesMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.ListGamesRequest, example.cardrules.v1.ListGamesResponse> getListGamesMethod;
    if ((getListGamesMethod = RulesServiceGrpc.getListGamesMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getListGamesMethod = RulesServiceGrpc.getListGamesMethod) == null) {
          RulesServiceGrpc.getListGamesMethod = getListGamesMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.ListGamesRequest, example.cardrules.v1.ListGamesResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListGames"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.ListGamesRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.ListGamesResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getListGamesMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.NewGameRequest,
      example.cardrules.v1.NewGameResponse> getNewGameMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "NewGame",
      requestType = example.cardrules.v1.NewGameRequest.class,
      responseType = example.cardrules.v1.NewGameResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.NewGameRequest,
      example.cardrules.v1.NewGameResponse> getNewGameMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.NewGameRequest, example.cardrules.v1.NewGameResponse> getNewGameMethod;
    if ((getNewGameMethod = RulesServiceGrpc.getNewGameMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getNewGameMethod = RulesServiceGrpc.getNewGameMethod) == null) {
          RulesServiceGrpc.getNewGameMethod = getNewGameMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.NewGameRequest, example.cardrules.v1.NewGameResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "NewGame"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.NewGameRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.NewGameResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getNewGameMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.LegalMovesRequest,
      example.cardrules.v1.LegalMovesResponse> getLegalMovesMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "LegalMoves",
      requestType = example.cardrules.v1.LegalMovesRequest.class,
      responseType = example.cardrules.v1.LegalMovesResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.LegalMovesRequest,
      example.cardrules.v1.LegalMovesResponse> getLegalMovesMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.LegalMovesRequest, example.cardrules.v1.LegalMovesResponse> getLegalMovesMethod;
    if ((getLegalMovesMethod = RulesServiceGrpc.getLegalMovesMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getLegalMovesMethod = RulesServiceGrpc.getLegalMovesMethod) == null) {
          RulesServiceGrpc.getLegalMovesMethod = getLegalMovesMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.LegalMovesRequest, example.cardrules.v1.LegalMovesResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "LegalMoves"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.LegalMovesRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.LegalMovesResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getLegalMovesMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.ValidateMoveRequest,
      example.cardrules.v1.ValidateMoveResponse> getValidateMoveMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ValidateMove",
      requestType = example.cardrules.v1.ValidateMoveRequest.class,
      responseType = example.cardrules.v1.ValidateMoveResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.ValidateMoveRequest,
      example.cardrules.v1.ValidateMoveResponse> getValidateMoveMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.ValidateMoveRequest, example.cardrules.v1.ValidateMoveResponse> getValidateMoveMethod;
    if ((getValidateMoveMethod = RulesServiceGrpc.getValidateMoveMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getValidateMoveMethod = RulesServiceGrpc.getValidateMoveMethod) == null) {
          RulesServiceGrpc.getValidateMoveMethod = getValidateMoveMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.ValidateMoveRequest, example.cardrules.v1.ValidateMoveResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ValidateMove"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.ValidateMoveRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.ValidateMoveResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getValidateMoveMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.ApplyMoveRequest,
      example.cardrules.v1.ApplyMoveResponse> getApplyMoveMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ApplyMove",
      requestType = example.cardrules.v1.ApplyMoveRequest.class,
      responseType = example.cardrules.v1.ApplyMoveResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.ApplyMoveRequest,
      example.cardrules.v1.ApplyMoveResponse> getApplyMoveMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.ApplyMoveRequest, example.cardrules.v1.ApplyMoveResponse> getApplyMoveMethod;
    if ((getApplyMoveMethod = RulesServiceGrpc.getApplyMoveMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getApplyMoveMethod = RulesServiceGrpc.getApplyMoveMethod) == null) {
          RulesServiceGrpc.getApplyMoveMethod = getApplyMoveMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.ApplyMoveRequest, example.cardrules.v1.ApplyMoveResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ApplyMove"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.ApplyMoveRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.ApplyMoveResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getApplyMoveMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.ResignRequest,
      example.cardrules.v1.ResignResponse> getResignMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Resign",
      requestType = example.cardrules.v1.ResignRequest.class,
      responseType = example.cardrules.v1.ResignResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.ResignRequest,
      example.cardrules.v1.ResignResponse> getResignMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.ResignRequest, example.cardrules.v1.ResignResponse> getResignMethod;
    if ((getResignMethod = RulesServiceGrpc.getResignMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getResignMethod = RulesServiceGrpc.getResignMethod) == null) {
          RulesServiceGrpc.getResignMethod = getResignMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.ResignRequest, example.cardrules.v1.ResignResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Resign"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.ResignRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.ResignResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getResignMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.TimeOutRequest,
      example.cardrules.v1.TimeOutResponse> getTimeOutMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "TimeOut",
      requestType = example.cardrules.v1.TimeOutRequest.class,
      responseType = example.cardrules.v1.TimeOutResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.TimeOutRequest,
      example.cardrules.v1.TimeOutResponse> getTimeOutMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.TimeOutRequest, example.cardrules.v1.TimeOutResponse> getTimeOutMethod;
    if ((getTimeOutMethod = RulesServiceGrpc.getTimeOutMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getTimeOutMethod = RulesServiceGrpc.getTimeOutMethod) == null) {
          RulesServiceGrpc.getTimeOutMethod = getTimeOutMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.TimeOutRequest, example.cardrules.v1.TimeOutResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "TimeOut"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.TimeOutRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.TimeOutResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getTimeOutMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.GetViewRequest,
      example.cardrules.v1.GetViewResponse> getGetViewMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetView",
      requestType = example.cardrules.v1.GetViewRequest.class,
      responseType = example.cardrules.v1.GetViewResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.GetViewRequest,
      example.cardrules.v1.GetViewResponse> getGetViewMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.GetViewRequest, example.cardrules.v1.GetViewResponse> getGetViewMethod;
    if ((getGetViewMethod = RulesServiceGrpc.getGetViewMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getGetViewMethod = RulesServiceGrpc.getGetViewMethod) == null) {
          RulesServiceGrpc.getGetViewMethod = getGetViewMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.GetViewRequest, example.cardrules.v1.GetViewResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetView"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.GetViewRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.GetViewResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getGetViewMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.ReplayRequest,
      example.cardrules.v1.ReplayResponse> getReplayMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Replay",
      requestType = example.cardrules.v1.ReplayRequest.class,
      responseType = example.cardrules.v1.ReplayResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.ReplayRequest,
      example.cardrules.v1.ReplayResponse> getReplayMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.ReplayRequest, example.cardrules.v1.ReplayResponse> getReplayMethod;
    if ((getReplayMethod = RulesServiceGrpc.getReplayMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getReplayMethod = RulesServiceGrpc.getReplayMethod) == null) {
          RulesServiceGrpc.getReplayMethod = getReplayMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.ReplayRequest, example.cardrules.v1.ReplayResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Replay"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.ReplayRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.ReplayResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getReplayMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.SuggestMoveRequest,
      example.cardrules.v1.SuggestMoveResponse> getSuggestMoveMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "SuggestMove",
      requestType = example.cardrules.v1.SuggestMoveRequest.class,
      responseType = example.cardrules.v1.SuggestMoveResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.SuggestMoveRequest,
      example.cardrules.v1.SuggestMoveResponse> getSuggestMoveMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.SuggestMoveRequest, example.cardrules.v1.SuggestMoveResponse> getSuggestMoveMethod;
    if ((getSuggestMoveMethod = RulesServiceGrpc.getSuggestMoveMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getSuggestMoveMethod = RulesServiceGrpc.getSuggestMoveMethod) == null) {
          RulesServiceGrpc.getSuggestMoveMethod = getSuggestMoveMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.SuggestMoveRequest, example.cardrules.v1.SuggestMoveResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "SuggestMove"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.SuggestMoveRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.SuggestMoveResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getSuggestMoveMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.cardrules.v1.BatchRequest,
      example.cardrules.v1.BatchResponse> getBatchMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Batch",
      requestType = example.cardrules.v1.BatchRequest.class,
      responseType = example.cardrules.v1.BatchResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.cardrules.v1.BatchRequest,
      example.cardrules.v1.BatchResponse> getBatchMethod() {
    io.grpc.MethodDescriptor<example.cardrules.v1.BatchRequest, example.cardrules.v1.BatchResponse> getBatchMethod;
    if ((getBatchMethod = RulesServiceGrpc.getBatchMethod) == null) {
      synchronized (RulesServiceGrpc.class) {
        if ((getBatchMethod = RulesServiceGrpc.getBatchMethod) == null) {
          RulesServiceGrpc.getBatchMethod = getBatchMethod =
              io.grpc.MethodDescriptor.<example.cardrules.v1.BatchRequest, example.cardrules.v1.BatchResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Batch"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.BatchRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.lite.ProtoLiteUtils.marshaller(
                  example.cardrules.v1.BatchResponse.getDefaultInstance()))
              .build();
        }
      }
    }
    return getBatchMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static RulesServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<RulesServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<RulesServiceStub>() {
        @java.lang.Override
        public RulesServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new RulesServiceStub(channel, callOptions);
        }
      };
    return RulesServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static RulesServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<RulesServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<RulesServiceBlockingV2Stub>() {
        @java.lang.Override
        public RulesServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new RulesServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return RulesServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static RulesServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<RulesServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<RulesServiceBlockingStub>() {
        @java.lang.Override
        public RulesServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new RulesServiceBlockingStub(channel, callOptions);
        }
      };
    return RulesServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static RulesServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<RulesServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<RulesServiceFutureStub>() {
        @java.lang.Override
        public RulesServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new RulesServiceFutureStub(channel, callOptions);
        }
      };
    return RulesServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * Referees every game. It keeps nothing: each request carries the game's state, and the same
   * request gets the same response from any replica.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Lists the games with their presets, options and refusal codes.
     * </pre>
     */
    default void listGames(example.cardrules.v1.ListGamesRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.ListGamesResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListGamesMethod(), responseObserver);
    }

    /**
     * <pre>
     * Deals a game, or sets one up from a position.
     * </pre>
     */
    default void newGame(example.cardrules.v1.NewGameRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.NewGameResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getNewGameMethod(), responseObserver);
    }

    /**
     * <pre>
     * Lists a player's legal moves, each once and in a fixed order.
     * </pre>
     */
    default void legalMoves(example.cardrules.v1.LegalMovesRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.LegalMovesResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getLegalMovesMethod(), responseObserver);
    }

    /**
     * <pre>
     * Says whether a move is legal, and if not, why. An illegal move is an answer, not an error.
     * </pre>
     */
    default void validateMove(example.cardrules.v1.ValidateMoveRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.ValidateMoveResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getValidateMoveMethod(), responseObserver);
    }

    /**
     * <pre>
     * Makes a move. An illegal one is FAILED_PRECONDITION (INVALID_ARGUMENT when unreadable), with
     * its rule as the reason of a google.rpc.ErrorInfo.
     * </pre>
     */
    default void applyMove(example.cardrules.v1.ApplyMoveRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.ApplyMoveResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getApplyMoveMethod(), responseObserver);
    }

    /**
     * <pre>
     * Gives up the match for a player, in turn or not. The referee makes their moves from then on.
     * </pre>
     */
    default void resign(example.cardrules.v1.ResignRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.ResignResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getResignMethod(), responseObserver);
    }

    /**
     * <pre>
     * Makes a player's passive moves until their turn is over. The service itself has no clock.
     * </pre>
     */
    default void timeOut(example.cardrules.v1.TimeOutRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.TimeOutResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getTimeOutMethod(), responseObserver);
    }

    /**
     * <pre>
     * Shows the game as one player, or a spectator, may see it.
     * </pre>
     */
    default void getView(example.cardrules.v1.GetViewRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.GetViewResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetViewMethod(), responseObserver);
    }

    /**
     * <pre>
     * Plays a record, or its first moves, which is how a client undoes a move. An illegal move is an
     * answer, not an error.
     * </pre>
     */
    default void replay(example.cardrules.v1.ReplayRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.ReplayResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getReplayMethod(), responseObserver);
    }

    /**
     * <pre>
     * Searches for a good move from the player's view alone: for hints and computer players.
     * </pre>
     */
    default void suggestMove(example.cardrules.v1.SuggestMoveRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.SuggestMoveResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getSuggestMoveMethod(), responseObserver);
    }

    /**
     * <pre>
     * Makes many independent calls in one. Each gets its own result or error.
     * </pre>
     */
    default void batch(example.cardrules.v1.BatchRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.BatchResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getBatchMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service RulesService.
   * <pre>
   * Referees every game. It keeps nothing: each request carries the game's state, and the same
   * request gets the same response from any replica.
   * </pre>
   */
  public static abstract class RulesServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return RulesServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service RulesService.
   * <pre>
   * Referees every game. It keeps nothing: each request carries the game's state, and the same
   * request gets the same response from any replica.
   * </pre>
   */
  public static final class RulesServiceStub
      extends io.grpc.stub.AbstractAsyncStub<RulesServiceStub> {
    private RulesServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected RulesServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new RulesServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Lists the games with their presets, options and refusal codes.
     * </pre>
     */
    public void listGames(example.cardrules.v1.ListGamesRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.ListGamesResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListGamesMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Deals a game, or sets one up from a position.
     * </pre>
     */
    public void newGame(example.cardrules.v1.NewGameRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.NewGameResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getNewGameMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Lists a player's legal moves, each once and in a fixed order.
     * </pre>
     */
    public void legalMoves(example.cardrules.v1.LegalMovesRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.LegalMovesResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getLegalMovesMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Says whether a move is legal, and if not, why. An illegal move is an answer, not an error.
     * </pre>
     */
    public void validateMove(example.cardrules.v1.ValidateMoveRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.ValidateMoveResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getValidateMoveMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Makes a move. An illegal one is FAILED_PRECONDITION (INVALID_ARGUMENT when unreadable), with
     * its rule as the reason of a google.rpc.ErrorInfo.
     * </pre>
     */
    public void applyMove(example.cardrules.v1.ApplyMoveRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.ApplyMoveResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getApplyMoveMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Gives up the match for a player, in turn or not. The referee makes their moves from then on.
     * </pre>
     */
    public void resign(example.cardrules.v1.ResignRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.ResignResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getResignMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Makes a player's passive moves until their turn is over. The service itself has no clock.
     * </pre>
     */
    public void timeOut(example.cardrules.v1.TimeOutRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.TimeOutResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getTimeOutMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Shows the game as one player, or a spectator, may see it.
     * </pre>
     */
    public void getView(example.cardrules.v1.GetViewRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.GetViewResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetViewMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Plays a record, or its first moves, which is how a client undoes a move. An illegal move is an
     * answer, not an error.
     * </pre>
     */
    public void replay(example.cardrules.v1.ReplayRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.ReplayResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getReplayMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Searches for a good move from the player's view alone: for hints and computer players.
     * </pre>
     */
    public void suggestMove(example.cardrules.v1.SuggestMoveRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.SuggestMoveResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getSuggestMoveMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Makes many independent calls in one. Each gets its own result or error.
     * </pre>
     */
    public void batch(example.cardrules.v1.BatchRequest request,
        io.grpc.stub.StreamObserver<example.cardrules.v1.BatchResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getBatchMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service RulesService.
   * <pre>
   * Referees every game. It keeps nothing: each request carries the game's state, and the same
   * request gets the same response from any replica.
   * </pre>
   */
  public static final class RulesServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<RulesServiceBlockingV2Stub> {
    private RulesServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected RulesServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new RulesServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Lists the games with their presets, options and refusal codes.
     * </pre>
     */
    public example.cardrules.v1.ListGamesResponse listGames(example.cardrules.v1.ListGamesRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListGamesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Deals a game, or sets one up from a position.
     * </pre>
     */
    public example.cardrules.v1.NewGameResponse newGame(example.cardrules.v1.NewGameRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getNewGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists a player's legal moves, each once and in a fixed order.
     * </pre>
     */
    public example.cardrules.v1.LegalMovesResponse legalMoves(example.cardrules.v1.LegalMovesRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getLegalMovesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Says whether a move is legal, and if not, why. An illegal move is an answer, not an error.
     * </pre>
     */
    public example.cardrules.v1.ValidateMoveResponse validateMove(example.cardrules.v1.ValidateMoveRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getValidateMoveMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes a move. An illegal one is FAILED_PRECONDITION (INVALID_ARGUMENT when unreadable), with
     * its rule as the reason of a google.rpc.ErrorInfo.
     * </pre>
     */
    public example.cardrules.v1.ApplyMoveResponse applyMove(example.cardrules.v1.ApplyMoveRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getApplyMoveMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Gives up the match for a player, in turn or not. The referee makes their moves from then on.
     * </pre>
     */
    public example.cardrules.v1.ResignResponse resign(example.cardrules.v1.ResignRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getResignMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes a player's passive moves until their turn is over. The service itself has no clock.
     * </pre>
     */
    public example.cardrules.v1.TimeOutResponse timeOut(example.cardrules.v1.TimeOutRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getTimeOutMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Shows the game as one player, or a spectator, may see it.
     * </pre>
     */
    public example.cardrules.v1.GetViewResponse getView(example.cardrules.v1.GetViewRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetViewMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Plays a record, or its first moves, which is how a client undoes a move. An illegal move is an
     * answer, not an error.
     * </pre>
     */
    public example.cardrules.v1.ReplayResponse replay(example.cardrules.v1.ReplayRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getReplayMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Searches for a good move from the player's view alone: for hints and computer players.
     * </pre>
     */
    public example.cardrules.v1.SuggestMoveResponse suggestMove(example.cardrules.v1.SuggestMoveRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getSuggestMoveMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes many independent calls in one. Each gets its own result or error.
     * </pre>
     */
    public example.cardrules.v1.BatchResponse batch(example.cardrules.v1.BatchRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getBatchMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service RulesService.
   * <pre>
   * Referees every game. It keeps nothing: each request carries the game's state, and the same
   * request gets the same response from any replica.
   * </pre>
   */
  public static final class RulesServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<RulesServiceBlockingStub> {
    private RulesServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected RulesServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new RulesServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Lists the games with their presets, options and refusal codes.
     * </pre>
     */
    public example.cardrules.v1.ListGamesResponse listGames(example.cardrules.v1.ListGamesRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListGamesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Deals a game, or sets one up from a position.
     * </pre>
     */
    public example.cardrules.v1.NewGameResponse newGame(example.cardrules.v1.NewGameRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getNewGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists a player's legal moves, each once and in a fixed order.
     * </pre>
     */
    public example.cardrules.v1.LegalMovesResponse legalMoves(example.cardrules.v1.LegalMovesRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getLegalMovesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Says whether a move is legal, and if not, why. An illegal move is an answer, not an error.
     * </pre>
     */
    public example.cardrules.v1.ValidateMoveResponse validateMove(example.cardrules.v1.ValidateMoveRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getValidateMoveMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes a move. An illegal one is FAILED_PRECONDITION (INVALID_ARGUMENT when unreadable), with
     * its rule as the reason of a google.rpc.ErrorInfo.
     * </pre>
     */
    public example.cardrules.v1.ApplyMoveResponse applyMove(example.cardrules.v1.ApplyMoveRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getApplyMoveMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Gives up the match for a player, in turn or not. The referee makes their moves from then on.
     * </pre>
     */
    public example.cardrules.v1.ResignResponse resign(example.cardrules.v1.ResignRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getResignMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes a player's passive moves until their turn is over. The service itself has no clock.
     * </pre>
     */
    public example.cardrules.v1.TimeOutResponse timeOut(example.cardrules.v1.TimeOutRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getTimeOutMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Shows the game as one player, or a spectator, may see it.
     * </pre>
     */
    public example.cardrules.v1.GetViewResponse getView(example.cardrules.v1.GetViewRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetViewMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Plays a record, or its first moves, which is how a client undoes a move. An illegal move is an
     * answer, not an error.
     * </pre>
     */
    public example.cardrules.v1.ReplayResponse replay(example.cardrules.v1.ReplayRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getReplayMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Searches for a good move from the player's view alone: for hints and computer players.
     * </pre>
     */
    public example.cardrules.v1.SuggestMoveResponse suggestMove(example.cardrules.v1.SuggestMoveRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getSuggestMoveMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes many independent calls in one. Each gets its own result or error.
     * </pre>
     */
    public example.cardrules.v1.BatchResponse batch(example.cardrules.v1.BatchRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getBatchMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service RulesService.
   * <pre>
   * Referees every game. It keeps nothing: each request carries the game's state, and the same
   * request gets the same response from any replica.
   * </pre>
   */
  public static final class RulesServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<RulesServiceFutureStub> {
    private RulesServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected RulesServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new RulesServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Lists the games with their presets, options and refusal codes.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.ListGamesResponse> listGames(
        example.cardrules.v1.ListGamesRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListGamesMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Deals a game, or sets one up from a position.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.NewGameResponse> newGame(
        example.cardrules.v1.NewGameRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getNewGameMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Lists a player's legal moves, each once and in a fixed order.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.LegalMovesResponse> legalMoves(
        example.cardrules.v1.LegalMovesRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getLegalMovesMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Says whether a move is legal, and if not, why. An illegal move is an answer, not an error.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.ValidateMoveResponse> validateMove(
        example.cardrules.v1.ValidateMoveRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getValidateMoveMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Makes a move. An illegal one is FAILED_PRECONDITION (INVALID_ARGUMENT when unreadable), with
     * its rule as the reason of a google.rpc.ErrorInfo.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.ApplyMoveResponse> applyMove(
        example.cardrules.v1.ApplyMoveRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getApplyMoveMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Gives up the match for a player, in turn or not. The referee makes their moves from then on.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.ResignResponse> resign(
        example.cardrules.v1.ResignRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getResignMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Makes a player's passive moves until their turn is over. The service itself has no clock.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.TimeOutResponse> timeOut(
        example.cardrules.v1.TimeOutRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getTimeOutMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Shows the game as one player, or a spectator, may see it.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.GetViewResponse> getView(
        example.cardrules.v1.GetViewRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetViewMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Plays a record, or its first moves, which is how a client undoes a move. An illegal move is an
     * answer, not an error.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.ReplayResponse> replay(
        example.cardrules.v1.ReplayRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getReplayMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Searches for a good move from the player's view alone: for hints and computer players.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.SuggestMoveResponse> suggestMove(
        example.cardrules.v1.SuggestMoveRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getSuggestMoveMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Makes many independent calls in one. Each gets its own result or error.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.cardrules.v1.BatchResponse> batch(
        example.cardrules.v1.BatchRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getBatchMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_LIST_GAMES = 0;
  private static final int METHODID_NEW_GAME = 1;
  private static final int METHODID_LEGAL_MOVES = 2;
  private static final int METHODID_VALIDATE_MOVE = 3;
  private static final int METHODID_APPLY_MOVE = 4;
  private static final int METHODID_RESIGN = 5;
  private static final int METHODID_TIME_OUT = 6;
  private static final int METHODID_GET_VIEW = 7;
  private static final int METHODID_REPLAY = 8;
  private static final int METHODID_SUGGEST_MOVE = 9;
  private static final int METHODID_BATCH = 10;

  private static final class MethodHandlers<Req, Resp> implements
      io.grpc.stub.ServerCalls.UnaryMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ServerStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ClientStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.BidiStreamingMethod<Req, Resp> {
    private final AsyncService serviceImpl;
    private final int methodId;

    MethodHandlers(AsyncService serviceImpl, int methodId) {
      this.serviceImpl = serviceImpl;
      this.methodId = methodId;
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public void invoke(Req request, io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        case METHODID_LIST_GAMES:
          serviceImpl.listGames((example.cardrules.v1.ListGamesRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.ListGamesResponse>) responseObserver);
          break;
        case METHODID_NEW_GAME:
          serviceImpl.newGame((example.cardrules.v1.NewGameRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.NewGameResponse>) responseObserver);
          break;
        case METHODID_LEGAL_MOVES:
          serviceImpl.legalMoves((example.cardrules.v1.LegalMovesRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.LegalMovesResponse>) responseObserver);
          break;
        case METHODID_VALIDATE_MOVE:
          serviceImpl.validateMove((example.cardrules.v1.ValidateMoveRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.ValidateMoveResponse>) responseObserver);
          break;
        case METHODID_APPLY_MOVE:
          serviceImpl.applyMove((example.cardrules.v1.ApplyMoveRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.ApplyMoveResponse>) responseObserver);
          break;
        case METHODID_RESIGN:
          serviceImpl.resign((example.cardrules.v1.ResignRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.ResignResponse>) responseObserver);
          break;
        case METHODID_TIME_OUT:
          serviceImpl.timeOut((example.cardrules.v1.TimeOutRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.TimeOutResponse>) responseObserver);
          break;
        case METHODID_GET_VIEW:
          serviceImpl.getView((example.cardrules.v1.GetViewRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.GetViewResponse>) responseObserver);
          break;
        case METHODID_REPLAY:
          serviceImpl.replay((example.cardrules.v1.ReplayRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.ReplayResponse>) responseObserver);
          break;
        case METHODID_SUGGEST_MOVE:
          serviceImpl.suggestMove((example.cardrules.v1.SuggestMoveRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.SuggestMoveResponse>) responseObserver);
          break;
        case METHODID_BATCH:
          serviceImpl.batch((example.cardrules.v1.BatchRequest) request,
              (io.grpc.stub.StreamObserver<example.cardrules.v1.BatchResponse>) responseObserver);
          break;
        default:
          throw new AssertionError();
      }
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public io.grpc.stub.StreamObserver<Req> invoke(
        io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        default:
          throw new AssertionError();
      }
    }
  }

  public static final io.grpc.ServerServiceDefinition bindService(AsyncService service) {
    return io.grpc.ServerServiceDefinition.builder(getServiceDescriptor())
        .addMethod(
          getListGamesMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.ListGamesRequest,
              example.cardrules.v1.ListGamesResponse>(
                service, METHODID_LIST_GAMES)))
        .addMethod(
          getNewGameMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.NewGameRequest,
              example.cardrules.v1.NewGameResponse>(
                service, METHODID_NEW_GAME)))
        .addMethod(
          getLegalMovesMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.LegalMovesRequest,
              example.cardrules.v1.LegalMovesResponse>(
                service, METHODID_LEGAL_MOVES)))
        .addMethod(
          getValidateMoveMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.ValidateMoveRequest,
              example.cardrules.v1.ValidateMoveResponse>(
                service, METHODID_VALIDATE_MOVE)))
        .addMethod(
          getApplyMoveMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.ApplyMoveRequest,
              example.cardrules.v1.ApplyMoveResponse>(
                service, METHODID_APPLY_MOVE)))
        .addMethod(
          getResignMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.ResignRequest,
              example.cardrules.v1.ResignResponse>(
                service, METHODID_RESIGN)))
        .addMethod(
          getTimeOutMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.TimeOutRequest,
              example.cardrules.v1.TimeOutResponse>(
                service, METHODID_TIME_OUT)))
        .addMethod(
          getGetViewMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.GetViewRequest,
              example.cardrules.v1.GetViewResponse>(
                service, METHODID_GET_VIEW)))
        .addMethod(
          getReplayMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.ReplayRequest,
              example.cardrules.v1.ReplayResponse>(
                service, METHODID_REPLAY)))
        .addMethod(
          getSuggestMoveMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.SuggestMoveRequest,
              example.cardrules.v1.SuggestMoveResponse>(
                service, METHODID_SUGGEST_MOVE)))
        .addMethod(
          getBatchMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.cardrules.v1.BatchRequest,
              example.cardrules.v1.BatchResponse>(
                service, METHODID_BATCH)))
        .build();
  }

  private static volatile io.grpc.ServiceDescriptor serviceDescriptor;

  public static io.grpc.ServiceDescriptor getServiceDescriptor() {
    io.grpc.ServiceDescriptor result = serviceDescriptor;
    if (result == null) {
      synchronized (RulesServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .addMethod(getListGamesMethod())
              .addMethod(getNewGameMethod())
              .addMethod(getLegalMovesMethod())
              .addMethod(getValidateMoveMethod())
              .addMethod(getApplyMoveMethod())
              .addMethod(getResignMethod())
              .addMethod(getTimeOutMethod())
              .addMethod(getGetViewMethod())
              .addMethod(getReplayMethod())
              .addMethod(getSuggestMoveMethod())
              .addMethod(getBatchMethod())
              .build();
        }
      }
    }
    return result;
  }
}
