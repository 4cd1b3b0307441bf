// The list on an app's first screen, which is read often and seldom changes.
static class History
{
    public static async Task List(Servers servers)
    {
        var ada = await Phone.Of("Ada", servers);
        await ada.Api.CancelMatchAsync((await ada.CreateDuel()).Id);
        var running = await ada.CreateDuel(startNow: true);
        Task<ListMyMatchesReply> Open(string etag) =>
            ada.Api.ListMyMatchesAsync(status: StatusFilter.Open, summary: true, if_None_Match: etag);

        var listed = (await Open(null)).Items.Single();
        Require(listed.Id == running.Id && listed.State == null && running.State != null, "a summary of the open matches");

        var etag = ada.Api.ETags["/v1/me/matches"];
        Require((await Thrown<ApiException>(Open(etag))).StatusCode == 304, "a list that has not changed");
        await ada.Move(running);
        Require((await Open(etag)).Items.Single().You.Ready, "a list that has changed");
    }
}
