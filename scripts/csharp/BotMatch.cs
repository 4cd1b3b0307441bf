// A whole match against a bot, through the types that generators most often get wrong.
static class BotMatch
{
    public static async Task Play(Servers servers)
    {
        var first = await FirstMatch.Start(new HttpClient(Phone.Direct()), servers.Api.AbsoluteUri);
        Require(first.Players.Count == 2, "the example in the docs");

        var api = (await Phone.Of("Ada", servers)).Api;
        var server = await api.GetServerAsync();
        Require(server.Oidc == null && server.WebPushKey.Length == 87, "the server's description");

        // A union, and not its first variant.
        var channel = await api.AddChannelAsync(new() { Type = NewChannelType.Email, Address = "ada@example.com" });
        Require(channel.Status == ChannelStatus.Pending, "a new channel");

        var lobby = await api.CreateMatchAsync(new() { Game = "battle-royale", Seats = 2, Extra = { ["missedTurnLimit"] = null } });
        Require(lobby.MissedTurnLimit == null, "a null in a request");
        Require(lobby.State == null && lobby.LastTurn == null && lobby.Result == null, "a lobby's nulls");

        var match = await api.CreateMatchAsync(new() { Game = "battle-royale", Seats = 2, Bots = 1 });
        while (match.Status == MatchStatus.Active)
        {
            Require(match.You.Move == null, "no move yet");
            Require(((JObject)match.State).ToObject<BattleRoyaleView>(Client.Json).Players.Count == 2, "the view");
            var move = new BattleRoyaleMove { Type = BattleRoyaleMoveType.Attack, Target = 1 };
            var draft = await api.SubmitMoveAsync(match.Id, match.Turn, new() { Move = move, Ready = false });
            Require(draft.Revision > int.MaxValue && (await api.GetMatchAsync(match.Id)).You.Revision == draft.Revision, "a 64-bit revision");
            await api.WithdrawMoveAsync(match.Id, match.Turn, revision: draft.Revision + 1);
            await api.SubmitMoveAsync(match.Id, match.Turn, new() { Move = move, Revision = draft.Revision + 2 });
            match = await api.GetMatchAsync(match.Id);
            Require(match.LastTurn.Moves.Count == 2, "the last turn's moves");
        }

        var replay = await api.GetReplayAsync(match.Id);
        Require(match.Result.Ranks.Count == 2 && replay.Turns.Count == match.Turn + 1, "the result and the replay");
        Require((await api.ListMyMatchesAsync()).Items.Count == 2, "a list");
        await RequireRefusal(api.GetMatchAsync("nothing"), "match-not-found");
    }
}
