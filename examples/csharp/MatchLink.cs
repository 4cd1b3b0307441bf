// Reads a link to a match. Its codes are in the fragment, so a URL parser finds no query.
using System;
using System.Text.RegularExpressions;

public class MatchLink
{
    public string MatchId, InviteCode, EmailCode;

    // Null for any other link.
    public static MatchLink Parse(Uri link, Uri server)
    {
        var match = Regex.Match(link.Fragment, @"^#/matches/([\w-]+)");
        if (!match.Success || link.GetLeftPart(UriPartial.Path) != new Uri(server, "/").AbsoluteUri) return null;
        string Code(string name) =>
            Regex.Match(link.Fragment, $@"[?&]{name}=([\w-]+)") is { Success: true } code ? code.Groups[1].Value : null;
        return new MatchLink { MatchId = match.Groups[1].Value, InviteCode = Code("inviteCode"), EmailCode = Code("emailCode") };
    }
}
