// One player challenges another, who learns of it only from a push.
static class Challenge
{
    public static async Task Accept(Servers servers)
    {
        var (ada, bo) = (await Phone.Of("Ada", servers), await Phone.Of("Bo", servers));
        await ada.RegisterForPushes();
        Require((await bo.RegisterForPushes()).Status == ChannelStatus.Active, "a device's channel");
        Require((await bo.Api.UpdateMeAsync(new() { Handle = "bo_plays" })).Handle == "bo_plays", "a handle");

        var friend = await ada.Api.FindPlayerAsync("Bo_Plays");
        var match = await ada.CreateDuel(startNow: true);
        var sent = await ada.Api.InviteByMailAsync(match.Id, new() { PlayerId = friend.Id });
        Require(sent.To.Id == bo.PlayerId && sent.HoldsSeat, "an invitation");
        Require((await ada.Move(match)).Ready, "the challenger's first move");

        var matchId = await bo.AwaitPush("match.invited");
        var received = (await bo.Api.ListMyInvitationsAsync()).Items.Single();
        Require(received.Match.Id == matchId && received.From.Name == "Ada", "the list of invitations");
        var offered = await bo.Api.GetMatchAsync(matchId);
        Require(offered.Invited == true && offered.You == null, "the match before joining");

        await bo.Move(await bo.Api.JoinMatchAsync(matchId));
        var next = await ada.Api.GetMatchAsync(await ada.AwaitPush("turn.opened"));
        Require(next.Turn == 2 && next.LastTurn.Moves.Count == 2, "the turn after both moves");

        var profile = await ada.Api.GetPlayerAsync(bo.PlayerId);
        Require(profile.Handle == "bo_plays" && profile.Reliability.Newcomer && profile.Ratings.Count == 0, "a profile");
        Require((await bo.Api.UpdateMeAsync(new() { Handle = "" })).Handle == null, "a cleared handle");
    }

    public static async Task Decline(Servers servers)
    {
        var (ada, bo) = (await Phone.Of("Ada", servers), await Phone.Of("Bo", servers));
        await ada.RegisterForPushes();
        var match = await ada.CreateDuel();
        await ada.Api.InviteByMailAsync(match.Id, new() { PlayerId = bo.PlayerId });
        Require((await ada.Api.GetMatchAsync(match.Id)).HeldSeats == 1, "a held seat");

        await bo.Api.DeclineInvitationAsync(match.Id, body: new());
        Require(await ada.AwaitPush("invitation.declined") == match.Id, "the push of a decline");
        Require((await ada.Api.GetMatchAsync(match.Id)).HeldSeats == 0, "a freed seat");
        Require((await bo.Api.ListMyInvitationsAsync()).Items.Count == 0, "the list after a decline");
    }
}
