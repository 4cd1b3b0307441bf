global using Newtonsoft.Json.Linq;
global using Turnseal;
global using static Checks;

var servers = new Servers(Api: new Uri(args[0]), Firebase: new Uri(args[1]), Outbox: args[2]);
Func<Servers, Task>[] stories =
[
    BotMatch.Play, Challenge.Accept, Challenge.Decline, Joining.ByCode, Joining.ByLink, Joining.ByMail,
    History.List, Live.Follow, LaterRelease.Read,
];
foreach (var story in stories)
{
    await story(servers).WaitAsync(TimeSpan.FromMinutes(1));
    Console.WriteLine($"Passed: {story.Method.DeclaringType.Name}.{story.Method.Name}");
}

record Servers(Uri Api, Uri Firebase, string Outbox);
