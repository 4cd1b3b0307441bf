// Goes beside the client that NSwag generates. It keeps ETags, and accepts the enum values of later releases.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Net.Http;
using System.Reflection;
using Newtonsoft.Json;
using Newtonsoft.Json.Converters;
using Newtonsoft.Json.Serialization;

namespace Turnseal
{
    public partial class Client
    {
        // For views and socket messages.
        public static readonly JsonSerializer Json = new JsonSerializer { ContractResolver = new TolerantEnums() };
        // The latest for each path. The generated methods return no headers.
        public readonly ConcurrentDictionary<string, string> ETags = new ConcurrentDictionary<string, string>();

        static partial void UpdateJsonSerializerSettings(JsonSerializerSettings settings) =>
            settings.ContractResolver = Json.ContractResolver;

        partial void ProcessResponse(HttpClient client, HttpResponseMessage response)
        {
            if (response.Headers.ETag is { } tag) ETags[response.RequestMessage.RequestUri.AbsolutePath] = tag.ToString();
        }
    }

    // A null property is not sent. Where null has a meaning, use `Extra = { ["missedTurnLimit"] = null }`.
    // Give other requests such a field as you need it. To clear a handle, send "".
    public partial class NewMatch
    {
        [JsonExtensionData] public Dictionary<string, object> Extra = new Dictionary<string, object>();
    }

    // Later releases add enum values, which this reads as -1. A converter in the settings would not be used,
    // because each generated property names its own.
    class TolerantEnums : DefaultContractResolver
    {
        protected override JsonProperty CreateProperty(MemberInfo member, MemberSerialization serialization)
        {
            var property = base.CreateProperty(member, serialization);
            if (property.Converter is StringEnumConverter) property.Converter = new Converter();
            if (property.ItemConverter is StringEnumConverter) property.ItemConverter = new Converter();
            return property;
        }

        class Converter : StringEnumConverter
        {
            public override object ReadJson(JsonReader reader, Type type, object existing, JsonSerializer serializer)
            {
                try { return base.ReadJson(reader, type, existing, serializer); }
                catch (JsonSerializationException) { return Enum.ToObject(Nullable.GetUnderlyingType(type) ?? type, -1); }
            }
        }
    }
}
