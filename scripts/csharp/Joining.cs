// The ways into a private match for someone who was not challenged by id.
static class Joining
{
    public static async Task ByCode(Servers servers)
    {
        var (ada, bo) = (await Phone.Of("Ada", servers), await Phone.Of("Bo", servers));
        var typed = (await ada.CreateDuel()).JoinCode.ToLowerInvariant().Insert(3, " ");
        var found = await bo.Api.GetJoinCodeAsync(typed);
        await Join(bo, found.MatchId, found.InviteCode);
    }

    public static async Task ByLink(Servers servers)
    {
        var (ada, bo) = (await Phone.Of("Ada", servers), await Phone.Of("Bo", servers));
        var joinUrl = new Uri((await ada.CreateDuel()).JoinUrl);
        var link = MatchLink.Parse(joinUrl, servers.Api);
        Require(link.EmailCode == null, "a link with one code");
        await Join(bo, link.MatchId, link.InviteCode);

        string[] others = ["/", "/#/sign-in?emailCode=abc", "/#/account", $"/docs{joinUrl.Fragment}", $"https://example.com/{joinUrl.Fragment}"];
        foreach (var other in others) Require(MatchLink.Parse(new Uri(servers.Api, other), servers.Api) == null, $"the link {other}");
    }

    public static async Task ByMail(Servers servers)
    {
        var ada = await Phone.Of("Ada", servers);
        var signedOut = new Phone(servers);
        var link = await MailedLink(servers, ada, "cy@example.com");
        signedOut.SignIn(await signedOut.Api.CreateSessionAsync(new() { EmailCode = link.EmailCode, Name = "Cy" }));
        await Join(signedOut, link.MatchId, link.InviteCode);
        await RequireRefusal(signedOut.RegisterForPushes(), "fresh-sign-in-required");

        // A player who is signed in takes the held seat with the invite code alone.
        link = await MailedLink(servers, ada, "di@example.com");
        await Join(await Phone.Of("Di", servers), link.MatchId, link.InviteCode);
    }

    static async Task<MatchLink> MailedLink(Servers servers, Phone host, string address)
    {
        await host.Api.InviteByMailAsync((await host.CreateDuel()).Id, new() { Address = address });
        var mail = await Eventually(() =>
        {
            var files = Directory.Exists(servers.Outbox) ? Directory.GetFiles(servers.Outbox, "*.txt") : [];
            return Task.FromResult(files.Select(File.ReadAllText).FirstOrDefault(text => text.StartsWith($"To: {address}")));
        }, $"mail to {address}");
        return MatchLink.Parse(new Uri(mail.Split().First(word => word.Contains("/#/matches/"))), servers.Api);
    }

    static async Task Join(Phone phone, string matchId, string inviteCode)
    {
        Require((await phone.Api.GetMatchAsync(matchId, inviteCode: inviteCode)).Status == MatchStatus.Waiting, "a private lobby");
        var match = await phone.Api.JoinMatchAsync(matchId, body: new() { InviteCode = inviteCode });
        Require(match.Status == MatchStatus.Active && match.You != null, "a join");
    }
}
