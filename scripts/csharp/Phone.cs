// One player's device.
class Phone
{
    public static readonly BattleRoyaleMove Defence = new() { Type = BattleRoyaleMoveType.Defend };

    public readonly Client Api;
    public string PlayerId, Token;

    readonly HttpClient http;
    readonly Servers servers;
    readonly string deviceToken = $"app:{Guid.NewGuid():N}";

    public Phone(Servers servers, HttpMessageHandler handler = null)
    {
        this.servers = servers;
        http = new HttpClient(handler ?? Direct());
        Api = new Client(http) { BaseUrl = servers.Api.AbsoluteUri };
    }

    public static HttpClientHandler Direct() => new() { UseProxy = false };

    public static async Task<Phone> Of(string name, Servers servers)
    {
        var phone = new Phone(servers);
        phone.SignIn(await phone.Api.CreatePlayerAsync(new() { Name = name }, idempotency_Key: Guid.NewGuid().ToString()));
        return phone;
    }

    public void SignIn(SignedIn session)
    {
        (PlayerId, Token) = (session.Player.Id, session.Token);
        http.DefaultRequestHeaders.Authorization = new("Bearer", Token);
    }

    public Task<Channel> RegisterForPushes() => Api.AddChannelAsync(new() { Type = NewChannelType.Fcm, Token = deviceToken });

    // Gives the push's matchId.
    public Task<string> AwaitPush(string type) => Eventually(async () =>
    {
        using var firebase = new HttpClient(Direct()) { BaseAddress = servers.Firebase };
        var pushes = JArray.Parse(await firebase.GetStringAsync($"/devices/{deviceToken}"));
        return (string)pushes.FirstOrDefault(data => (string)data["type"] == type)?["matchId"];
    }, $"push of {type}");

    public Task<Match> CreateDuel(bool startNow = false) => Api.CreateMatchAsync(new()
    {
        Game = "battle-royale", Seats = 2, TurnSeconds = 86_400, Visibility = NewMatchVisibility.Private, StartNow = startNow,
    });

    public Task<Receipt> Move(Match match) => Api.SubmitMoveAsync(match.Id, match.Turn, new() { Move = Defence });
}
