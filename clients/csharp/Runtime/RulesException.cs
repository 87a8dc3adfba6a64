#nullable enable
using System;
using System.Collections.Generic;

namespace CardRules.V1
{
    /// <summary>A call that failed.</summary>
    public sealed class RulesException : Exception
    {
        internal RulesException(string status, string message, Violation? refusal = null, Exception? cause = null)
            : base(message, cause)
        {
            Status = status;
            Refusal = refusal;
        }

        /// <summary>The name of the gRPC status, such as FAILED_PRECONDITION or UNAVAILABLE.</summary>
        public string Status { get; }

        /// <summary>
        /// Why the service refused the call: a move's rule, or another reason such as INVALID_FIELD.
        /// Null for an error that is not the service's answer, such as a lost connection.
        /// </summary>
        public Violation? Refusal { get; }

        internal static RulesException FromAnswer(int httpStatus, string body)
        {
            var error = ReadError(body);
            var info = error?.Details?.Find(detail => detail.Domain == "cardrules");
            if (error == null || info == null)
            {
                var fromProxy = httpStatus is 502 or 503 or 504;
                return new RulesException(fromProxy ? "UNAVAILABLE" : "UNKNOWN", $"HTTP {httpStatus}");
            }
            var refusal = new Violation { Rule = info.Reason, Message = error.Message, Details = info.Metadata };
            return new RulesException(error.Status, error.Message, refusal);
        }

        private static ErrorStatus? ReadError(string body)
        {
            try
            {
                return Json.Read<ErrorBody>(body).Error;
            }
            catch (FormatException)
            {
                return null;
            }
        }

        internal sealed class ErrorBody
        {
            public ErrorStatus? Error { get; set; }
        }

        internal sealed class ErrorStatus
        {
            public string Status { get; set; } = "";
            public string Message { get; set; } = "";
            public List<ErrorInfo>? Details { get; set; }
        }

        internal sealed class ErrorInfo
        {
            public string Reason { get; set; } = "";
            public string Domain { get; set; } = "";
            public Dictionary<string, string> Metadata { get; set; } = new();
        }
    }
}
