package example.cardrules.kotlin

import example.cardrules.client.Refusals
import example.cardrules.v1.Violation

/**
 * Why the service refused a call: a move's rule, or another reason such as `INVALID_FIELD`.
 * Null for an error that is not the service's answer, such as a lost connection.
 */
val Throwable.refusal: Violation?
    get() = Refusals.of(this).orElse(null)
