package example.cardrules.v1

import example.cardrules.v1.RulesServiceGrpc.getServiceDescriptor
import io.grpc.CallOptions
import io.grpc.CallOptions.DEFAULT
import io.grpc.Channel
import io.grpc.Metadata
import io.grpc.MethodDescriptor
import io.grpc.ServerServiceDefinition
import io.grpc.ServerServiceDefinition.builder
import io.grpc.ServiceDescriptor
import io.grpc.Status.UNIMPLEMENTED
import io.grpc.StatusException
import io.grpc.kotlin.AbstractCoroutineServerImpl
import io.grpc.kotlin.AbstractCoroutineStub
import io.grpc.kotlin.ClientCalls.unaryRpc
import io.grpc.kotlin.ServerCalls.unaryServerMethodDefinition
import io.grpc.kotlin.StubFor
import kotlin.String
import kotlin.coroutines.CoroutineContext
import kotlin.coroutines.EmptyCoroutineContext
import kotlin.jvm.JvmOverloads
import kotlin.jvm.JvmStatic

/**
 * Holder for Kotlin coroutine-based client and server APIs for cardrules.v1.RulesService.
 */
public object RulesServiceGrpcKt {
  public const val SERVICE_NAME: String = RulesServiceGrpc.SERVICE_NAME

  @JvmStatic
  public val serviceDescriptor: ServiceDescriptor
    get() = getServiceDescriptor()

  public val listGamesMethod: MethodDescriptor<ListGamesRequest, ListGamesResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getListGamesMethod()

  public val newGameMethod: MethodDescriptor<NewGameRequest, NewGameResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getNewGameMethod()

  public val legalMovesMethod: MethodDescriptor<LegalMovesRequest, LegalMovesResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getLegalMovesMethod()

  public val validateMoveMethod: MethodDescriptor<ValidateMoveRequest, ValidateMoveResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getValidateMoveMethod()

  public val applyMoveMethod: MethodDescriptor<ApplyMoveRequest, ApplyMoveResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getApplyMoveMethod()

  public val resignMethod: MethodDescriptor<ResignRequest, ResignResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getResignMethod()

  public val timeOutMethod: MethodDescriptor<TimeOutRequest, TimeOutResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getTimeOutMethod()

  public val getViewMethod: MethodDescriptor<GetViewRequest, GetViewResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getGetViewMethod()

  public val replayMethod: MethodDescriptor<ReplayRequest, ReplayResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getReplayMethod()

  public val suggestMoveMethod: MethodDescriptor<SuggestMoveRequest, SuggestMoveResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getSuggestMoveMethod()

  public val batchMethod: MethodDescriptor<BatchRequest, BatchResponse>
    @JvmStatic
    get() = RulesServiceGrpc.getBatchMethod()

  /**
   * A stub for issuing RPCs to a(n) cardrules.v1.RulesService service as suspending coroutines.
   */
  @StubFor(RulesServiceGrpc::class)
  public class RulesServiceCoroutineStub @JvmOverloads constructor(
    channel: Channel,
    callOptions: CallOptions = DEFAULT,
  ) : AbstractCoroutineStub<RulesServiceCoroutineStub>(channel, callOptions) {
    override fun build(channel: Channel, callOptions: CallOptions): RulesServiceCoroutineStub = RulesServiceCoroutineStub(channel, callOptions)

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun listGames(request: ListGamesRequest, headers: Metadata = Metadata()): ListGamesResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getListGamesMethod(),
      request,
      callOptions,
      headers
    )

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun newGame(request: NewGameRequest, headers: Metadata = Metadata()): NewGameResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getNewGameMethod(),
      request,
      callOptions,
      headers
    )

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun legalMoves(request: LegalMovesRequest, headers: Metadata = Metadata()): LegalMovesResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getLegalMovesMethod(),
      request,
      callOptions,
      headers
    )

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun validateMove(request: ValidateMoveRequest, headers: Metadata = Metadata()): ValidateMoveResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getValidateMoveMethod(),
      request,
      callOptions,
      headers
    )

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun applyMove(request: ApplyMoveRequest, headers: Metadata = Metadata()): ApplyMoveResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getApplyMoveMethod(),
      request,
      callOptions,
      headers
    )

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun resign(request: ResignRequest, headers: Metadata = Metadata()): ResignResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getResignMethod(),
      request,
      callOptions,
      headers
    )

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun timeOut(request: TimeOutRequest, headers: Metadata = Metadata()): TimeOutResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getTimeOutMethod(),
      request,
      callOptions,
      headers
    )

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun getView(request: GetViewRequest, headers: Metadata = Metadata()): GetViewResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getGetViewMethod(),
      request,
      callOptions,
      headers
    )

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun replay(request: ReplayRequest, headers: Metadata = Metadata()): ReplayResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getReplayMethod(),
      request,
      callOptions,
      headers
    )

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun suggestMove(request: SuggestMoveRequest, headers: Metadata = Metadata()): SuggestMoveResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getSuggestMoveMethod(),
      request,
      callOptions,
      headers
    )

    /**
     * Executes this RPC and returns the response message, suspending until the RPC completes
     * with [`Status.OK`][io.grpc.Status].  If the RPC completes with another status, a corresponding
     * [StatusException] is thrown.  If this coroutine is cancelled, the RPC is also cancelled
     * with the corresponding exception as a cause.
     *
     * @param request The request message to send to the server.
     *
     * @param headers Metadata to attach to the request.  Most users will not need this.
     *
     * @return The single response from the server.
     */
    public suspend fun batch(request: BatchRequest, headers: Metadata = Metadata()): BatchResponse = unaryRpc(
      channel,
      RulesServiceGrpc.getBatchMethod(),
      request,
      callOptions,
      headers
    )
  }

  /**
   * Skeletal implementation of the cardrules.v1.RulesService service based on Kotlin coroutines.
   */
  public abstract class RulesServiceCoroutineImplBase(
    coroutineContext: CoroutineContext = EmptyCoroutineContext,
  ) : AbstractCoroutineServerImpl(coroutineContext) {
    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.ListGames.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun listGames(request: ListGamesRequest): ListGamesResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.ListGames is unimplemented"))

    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.NewGame.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun newGame(request: NewGameRequest): NewGameResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.NewGame is unimplemented"))

    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.LegalMoves.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun legalMoves(request: LegalMovesRequest): LegalMovesResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.LegalMoves is unimplemented"))

    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.ValidateMove.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun validateMove(request: ValidateMoveRequest): ValidateMoveResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.ValidateMove is unimplemented"))

    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.ApplyMove.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun applyMove(request: ApplyMoveRequest): ApplyMoveResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.ApplyMove is unimplemented"))

    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.Resign.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun resign(request: ResignRequest): ResignResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.Resign is unimplemented"))

    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.TimeOut.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun timeOut(request: TimeOutRequest): TimeOutResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.TimeOut is unimplemented"))

    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.GetView.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun getView(request: GetViewRequest): GetViewResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.GetView is unimplemented"))

    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.Replay.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun replay(request: ReplayRequest): ReplayResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.Replay is unimplemented"))

    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.SuggestMove.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun suggestMove(request: SuggestMoveRequest): SuggestMoveResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.SuggestMove is unimplemented"))

    /**
     * Returns the response to an RPC for cardrules.v1.RulesService.Batch.
     *
     * If this method fails with a [StatusException], the RPC will fail with the corresponding
     * [io.grpc.Status].  If this method fails with a [java.util.concurrent.CancellationException], the RPC will fail
     * with status `Status.CANCELLED`.  If this method fails for any other reason, the RPC will
     * fail with `Status.UNKNOWN` with the exception as a cause.
     *
     * @param request The request from the client.
     */
    public open suspend fun batch(request: BatchRequest): BatchResponse = throw StatusException(UNIMPLEMENTED.withDescription("Method cardrules.v1.RulesService.Batch is unimplemented"))

    final override fun bindService(): ServerServiceDefinition = builder(getServiceDescriptor())
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getListGamesMethod(),
      implementation = ::listGames
    ))
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getNewGameMethod(),
      implementation = ::newGame
    ))
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getLegalMovesMethod(),
      implementation = ::legalMoves
    ))
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getValidateMoveMethod(),
      implementation = ::validateMove
    ))
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getApplyMoveMethod(),
      implementation = ::applyMove
    ))
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getResignMethod(),
      implementation = ::resign
    ))
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getTimeOutMethod(),
      implementation = ::timeOut
    ))
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getGetViewMethod(),
      implementation = ::getView
    ))
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getReplayMethod(),
      implementation = ::replay
    ))
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getSuggestMoveMethod(),
      implementation = ::suggestMove
    ))
      .addMethod(unaryServerMethodDefinition(
      context = this.context,
      descriptor = RulesServiceGrpc.getBatchMethod(),
      implementation = ::batch
    )).build()
  }
}
