static class Checks
{
    public static void Require(bool holds, string what)
    {
        if (!holds) throw new Exception($"The client got {what} wrong.");
    }

    public static async Task<T> Thrown<T>(Task call) where T : Exception
    {
        try { await call; }
        catch (T error) { return error; }
        throw new Exception($"Expected {typeof(T).Name}, but the call succeeded.");
    }

    public static async Task RequireRefusal(Task call, string code)
    {
        var problem = (await Thrown<ApiException<Problem>>(call)).Result;
        Require(problem.Code == code, $"the refusal {code}, which was {problem.Code},");
    }

    // Pushes and mail are sent after the reply to the request that caused them.
    public static async Task<T> Eventually<T>(Func<Task<T>> find, string what) where T : class
    {
        for (var tries = 0; tries < 300; tries++)
        {
            if (await find() is { } found) return found;
            await Task.Delay(100);
        }
        throw new Exception($"No {what} came.");
    }
}
