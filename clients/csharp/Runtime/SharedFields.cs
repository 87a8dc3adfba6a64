// The fields that several generated messages have in common, so that Match can treat them alike.
#nullable enable
using System.Collections.Generic;

namespace CardRules.V1
{
    internal interface IMatchRequest
    {
        byte[] State { get; set; }
        int? Player { get; set; }
        string? PlayerToken { get; set; }
        string? HostToken { get; set; }
        bool Explain { get; set; }
        bool WithScene { get; set; }
        List<string>? PlayerNames { get; set; }
        string? Language { get; set; }
    }

    internal interface IChange
    {
        byte[] State { get; }
        Status Status { get; }
        string RecordEntry { get; }
    }

    public partial class LegalMovesRequest : IMatchRequest { }
    public partial class ApplyMoveRequest : IMatchRequest { }
    public partial class ResignRequest : IMatchRequest { }
    public partial class TimeOutRequest : IMatchRequest { }
    public partial class GetViewRequest : IMatchRequest { }

    public partial class ApplyMoveResponse : IChange { }
    public partial class ResignResponse : IChange { }
    public partial class TimeOutResponse : IChange { }
}
