using Newtonsoft.Json;

// An app outlives the release that it was generated from, so it must read values and fields that it does not know.
class LaterRelease() : DelegatingHandler(Phone.Direct())
{
    JObject sent;

    public static async Task Read(Servers servers)
    {
        var lobby = await (await Phone.Of("Ada", servers)).CreateDuel();
        var later = new LaterRelease();
        var match = await new Phone(servers, later).Api.GetMatchAsync(lobby.Id, inviteCode: lobby.InviteCode);
        Require((int)match.Status == -1 && (int?)match.CancelReason == -1, "an unknown value");
        Require(match.AllowedVotes.SequenceEqual([(AllowedVotes)(-1), AllowedVotes.Draw]), "an unknown value in a list");
        Require(match.Visibility == MatchVisibility.Private, "a known value");

        Require((int)later.sent.ToObject<Match>(Client.Json).Status == -1, "an unknown value from a socket");
        // If NSwag ever tolerates them itself, the page can drop its code.
        await Thrown<JsonSerializationException>(Task.Run(() => later.sent.ToObject<Match>()));
    }

    protected override async Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken cancellation)
    {
        var response = await base.SendAsync(request, cancellation);
        sent = JObject.Parse(await response.Content.ReadAsStringAsync(cancellation));
        sent["status"] = "archived";
        sent["cancelReason"] = "weather";
        sent["allowedVotes"] = new JArray("undo", "draw");
        sent["novelty"] = true;
        response.Content = new StringContent(sent.ToString());
        return response;
    }
}
