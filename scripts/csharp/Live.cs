using System.Net.WebSockets;
using System.Text;

// An open app hears of a challenge, and then of a turn, on its socket.
static class Live
{
    public static async Task Follow(Servers servers)
    {
        var (ada, bo) = (await Phone.Of("Ada", servers), await Phone.Of("Bo", servers));
        using var socket = new ClientWebSocket { Options = { Proxy = null } };
        await socket.ConnectAsync(new Uri((await bo.Api.GetServerAsync()).LiveUrl), default);
        await Send(socket, new() { Action = LiveRequestAction.Subscribe, Token = bo.Token, Id = 1 });
        await Receive(socket, message => message.Type == LiveMessageType.Ack);

        var match = await ada.CreateDuel();
        await ada.Api.InviteByMailAsync(match.Id, new() { PlayerId = bo.PlayerId });
        var notice = (await Receive(socket, message => message.Type == LiveMessageType.Notice)).Notice;
        NoticeInvitation invitation = notice.Data.Invitation;
        Require(notice.Type == NotificationType.Match_invited && invitation.From == ada.PlayerId, "a notice");

        match = await bo.Api.JoinMatchAsync(notice.Data.MatchId, body: new());
        await Send(socket, new() { Action = LiveRequestAction.Subscribe, MatchId = match.Id, Token = bo.Token });
        var first = await Receive(socket, message => message.Type == LiveMessageType.Match);
        Require(first.Match.Turn == 1 && first.Match.You.Seat == match.You.Seat, "the match as it stands");

        await ada.Move(match);
        await bo.Move(match);
        var next = await Receive(socket, message => message.Match?.Turn == 2);
        Require(next.Match.LastTurn.Moves.Count == 2, "a pushed turn");
    }

    static Task Send(WebSocket socket, LiveRequest request) =>
        socket.SendAsync(Encoding.UTF8.GetBytes(JObject.FromObject(request, Client.Json).ToString()), WebSocketMessageType.Text, true, default);

    static async Task<LiveMessage> Receive(WebSocket socket, Func<LiveMessage, bool> isWanted)
    {
        while (true)
        {
            var json = JObject.Parse(await ReadText(socket));
            Require(json["type"] != null && (string)json["type"] != "error", $"a request, which was answered with {json},");
            var message = json.ToObject<LiveMessage>(Client.Json);
            if (isWanted(message)) return message;
        }
    }

    // A message may come in parts, and a part may end inside a character.
    static async Task<string> ReadText(WebSocket socket)
    {
        using var whole = new MemoryStream();
        var buffer = new byte[4096];
        WebSocketReceiveResult part;
        do
        {
            part = await socket.ReceiveAsync(new ArraySegment<byte>(buffer), default);
            whole.Write(buffer, 0, part.Count);
        } while (!part.EndOfMessage);
        return Encoding.UTF8.GetString(whole.ToArray());
    }
}
