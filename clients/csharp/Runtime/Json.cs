#nullable enable
#if UNITY_5_3_OR_NEWER
using Newtonsoft.Json;
using Newtonsoft.Json.Serialization;
using System.Globalization;
using System.IO;
#else
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;
#endif
using System;

namespace CardRules.V1
{
    /// <summary>
    /// The service's JSON, such as a record's file: by Newtonsoft.Json in Unity, and by
    /// System.Text.Json elsewhere. A null is left out, and an unknown field is ignored.
    /// </summary>
    public static class Json
    {
#if UNITY_5_3_OR_NEWER
        // Not JsonConvert, which would mix in the app's own default settings.
        private static readonly JsonSerializer Serializer = JsonSerializer.Create(new JsonSerializerSettings
        {
            ContractResolver = new DefaultContractResolver { NamingStrategy = new CamelCaseNamingStrategy() },
            NullValueHandling = NullValueHandling.Ignore,
            // Text that looks like a date stays text.
            DateParseHandling = DateParseHandling.None,
            CheckAdditionalContent = true,
        });

        /// <summary>Writes a message.</summary>
        public static string Write(object message)
        {
            using var text = new StringWriter(CultureInfo.InvariantCulture);
            Serializer.Serialize(text, message);
            return text.ToString();
        }

        private static T? Deserialize<T>(string text) where T : class
        {
            using var reader = new JsonTextReader(new StringReader(text));
            return Serializer.Deserialize<T>(reader);
        }
#else
        private static readonly JsonSerializerOptions Settings = new()
        {
            PropertyNamingPolicy = JsonNamingPolicy.CamelCase,
            DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
            // A trimmed app has no reflection. Others may put objects of their own in a plug-in's message.
            TypeInfoResolver = JsonSerializer.IsReflectionEnabledByDefault
                ? new DefaultJsonTypeInfoResolver()
                : MessageTypes.Default,
        };

        /// <summary>Writes a message.</summary>
        public static string Write(object message) => JsonSerializer.Serialize(message, Settings);

        private static T? Deserialize<T>(string text) where T : class => JsonSerializer.Deserialize<T>(text, Settings);
#endif

        /// <summary>Reads a message.</summary>
        /// <exception cref="FormatException">The text is not that message in JSON.</exception>
        public static T Read<T>(string text) where T : class
        {
            try
            {
                return Deserialize<T>(text.TrimStart('\uFEFF')) ?? throw new FormatException("The JSON is empty.");
            }
            catch (JsonException error)
            {
                throw new FormatException(error.Message, error);
            }
        }
    }
}
