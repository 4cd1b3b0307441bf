using Newtonsoft.Json.Linq;
using Turnseal;

var http = new HttpClient(new HttpClientHandler { UseProxy = false });
var api = new TurnsealClient(http) { BaseUrl = args[0] };

var server = await api.GetServerAsync();
Require(server.Oidc == null && server.WebPushKey.Length == 87, "the server's description");
var signedIn = await api.CreatePlayerAsync(new CreatePlayerRequest { Name = "Ada" });
http.DefaultRequestHeaders.Authorization = new("Bearer", signedIn.Token);

// A union, and not its first variant.
var channel = await api.AddChannelAsync(new NewChannel { Type = NewChannelType.Email, Address = "ada@example.com" });
Require(channel.Status == ChannelStatus.Pending, "a new channel");

var lobby = await api.CreateMatchAsync(new NewMatch { Game = "battle-royale", Seats = 2 });
Require(lobby.State == null && lobby.LastTurn == null && lobby.Result == null, "a lobby's nulls");

var match = await api.CreateMatchAsync(new NewMatch { Game = "battle-royale", Seats = 2, Bots = 1 });
while (match.Status == MatchStatus.Active)
{
    Require(match.You.Move == null, "no move yet");
    var view = ((JObject)match.State).ToObject<BattleRoyaleView>();
    var move = new BattleRoyaleMove { Type = BattleRoyaleMoveType.Attack, Target = 1 };
    var draft = await api.SubmitMoveAsync(match.Id, match.Turn, new SubmitMoveRequest { Move = move, Ready = false });
    Require(draft.Revision > int.MaxValue && (await api.GetMatchAsync(match.Id)).You.Revision == draft.Revision, "a 64-bit revision");
    await api.WithdrawMoveAsync(match.Id, match.Turn, revision: draft.Revision + 1);
    await api.SubmitMoveAsync(match.Id, match.Turn, new SubmitMoveRequest { Move = move, Revision = draft.Revision + 2 });
    match = await api.GetMatchAsync(match.Id);
    Require(match.LastTurn.Moves.Count == 2, "the last turn's moves");
    Console.WriteLine($"Round {view.Round}: {match.LastTurn.Events.Count} events");
}

var replay = await api.GetReplayAsync(match.Id);
Require(match.Result.Ranks.Count == 2 && replay.Turns.Count == match.Turn + 1, "the result and the replay");
Require((await api.ListMyMatchesAsync()).Items.Count == 2, "a list");
try
{
    await api.GetMatchAsync("nothing");
    Require(false, "an error");
}
catch (ApiException<Problem> error)
{
    Require(error.Result.Code == "match-not-found", "a problem's code");
}
Console.WriteLine($"The C# client played {match.Turn} turns, to {match.Result.Reason}.");

static void Require(bool holds, string what)
{
    if (!holds) throw new Exception($"The client got {what} wrong.");
}
