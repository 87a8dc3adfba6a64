#nullable enable
using System;
using System.IO;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace CardRules.V1
{
    /// <summary>
    /// A client of the service's HTTP port, which retries while the service is unavailable.
    /// A call that fails throws <see cref="RulesException"/>.
    /// </summary>
    public sealed partial class RulesClient
    {
        private const double FirstPauseSeconds = 0.25;
        private const double LongestPauseSeconds = 2;
        private static readonly HttpClient SharedHttp = new();
        private static readonly Random Jitter = new();

        private readonly string baseUrl;
        private readonly HttpClient http;

        /// <summary>Takes a URL such as http://localhost:8080, and for headers or a handler of your own, a client.</summary>
        public RulesClient(string baseUrl, HttpClient? http = null)
        {
            if (!Uri.TryCreate(baseUrl, UriKind.Absolute, out var url) || url.Scheme is not ("http" or "https"))
            {
                throw new ArgumentException("Give a URL such as http://localhost:8080.", nameof(baseUrl));
            }
            this.baseUrl = url.AbsoluteUri.TrimEnd('/');
            this.http = http ?? SharedHttp;
        }

        /// <summary>How often a call is tried while the service is unavailable.</summary>
        public int Attempts { get; set; } = 5;

        /// <summary>Sent with every call, for a service that requires a key.</summary>
        public string? ApiKey { get; set; }

        /// <summary>How long a call may take, retries included.</summary>
        public TimeSpan Deadline { get; set; } = TimeSpan.FromSeconds(30);

        private async Task<T> CallAsync<T>(string path, object? request, CancellationToken cancellation)
            where T : class
        {
            var body = request == null ? null : Json.Write(request);
            using var deadline = CancellationTokenSource.CreateLinkedTokenSource(cancellation);
            deadline.CancelAfter(Deadline);
            try
            {
                return Json.Read<T>(await RetryAsync(path, body, deadline.Token).ConfigureAwait(false));
            }
            catch (OperationCanceledException error) when (!cancellation.IsCancellationRequested)
            {
                throw new RulesException("DEADLINE_EXCEEDED", "The service did not answer in time.", cause: error);
            }
            catch (FormatException error)
            {
                throw new RulesException("UNKNOWN", $"{baseUrl} did not answer as the service does.", cause: error);
            }
        }

        // Any call is safe to send again: even under a ledger, the latest gets the same answer.
        private async Task<string> RetryAsync(string path, string? body, CancellationToken cancellation)
        {
            for (var attempt = 1; ; attempt++)
            {
                try
                {
                    return await SendAsync(path, body, cancellation).ConfigureAwait(false);
                }
                catch (RulesException error) when (error.Status == "UNAVAILABLE" && attempt < Attempts)
                {
                    await Task.Delay(Pause(attempt), cancellation).ConfigureAwait(false);
                }
            }
        }

        private async Task<string> SendAsync(string path, string? body, CancellationToken cancellation)
        {
            using var request = new HttpRequestMessage(body == null ? HttpMethod.Get : HttpMethod.Post, baseUrl + path);
            request.Content = body == null ? null : new StringContent(body, Encoding.UTF8, "application/json");
            if (!string.IsNullOrEmpty(ApiKey))
            {
                request.Headers.Authorization = new AuthenticationHeaderValue("Bearer", ApiKey);
            }
            try
            {
                using var response = await http.SendAsync(request, cancellation).ConfigureAwait(false);
                var text = await TextOf(response).ConfigureAwait(false);
                return response.IsSuccessStatusCode ? text : throw RulesException.FromAnswer((int)response.StatusCode, text);
            }
            catch (Exception error) when (error is HttpRequestException or IOException or System.Net.WebException)
            {
                throw new RulesException("UNAVAILABLE", error.Message, cause: error);
            }
        }

        // SendAsync has read the whole answer, so there is nothing left to cancel.
        private static Task<string> TextOf(HttpResponseMessage response) => response.Content.ReadAsStringAsync();

        private static TimeSpan Pause(int attempt)
        {
            var seconds = Math.Min(FirstPauseSeconds * Math.Pow(2, attempt - 1), LongestPauseSeconds);
            lock (Jitter)
            {
                return TimeSpan.FromSeconds(seconds * (0.8 + (0.4 * Jitter.NextDouble())));
            }
        }
    }
}
