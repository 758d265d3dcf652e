// What the corpus doesn't show: exceptions, disposal, threads, and that a frame allocates nothing.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Fray;

static class Wrapper
{
    const string Hurt = "{\"format\":1,\"type\":\"damage\",\"character\":1,\"amount\":1}";
    const string Refused = "{\"format\":1,\"type\":\"damage\",\"character\":99999,\"amount\":1}";

    static void Main()
    {
        MistakesThrow();
        ASystemsExceptionComesOutOfTheStep();
        FilesIncludeEachOther();
        BattlesRunSideBySide();
        AFrameAllocatesNothing();
        Console.WriteLine("C#: the wrapper holds");
    }

    static void Require(bool holds, string claim)
    {
        if (!holds) throw new InvalidOperationException("not so: " + claim);
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T thrown) { return thrown; }
        throw new InvalidOperationException("nothing threw " + typeof(T));
    }

    static void MistakesThrow()
    {
        var mistake = Throws<FrayException>(() => Battle.Create("characters: [{faction: a, at: [0, 0], skills: [thurst]}]"));
        Require(mistake.Status == Status.BadContent && mistake.Message.Contains("did you mean") && mistake.Json.Contains("\"line\":1"), mistake.Json);
        Require(Throws<FrayException>(() => Battle.FromSnapshot(new byte[0])).Status == Status.BadData, "an empty snapshot");

        var battle = Battle.Create(Content.Stock("duel"));
        Require(Throws<FrayException>(() => battle.Do(Refused)).Json.Contains("\"reason\":\"unknown_character\""), "a refusal has its reason");
        Require(Throws<FrayException>(() => battle.TryDo("{")).Status == Status.BadData, "bad JSON throws");
        Require(Throws<FrayException>(() => battle.ReadCharacters(new Character[1])).Status == Status.ShortBuffer, "a short span");
        Require(battle.ReadCharacters(new Character[2]) == 2, "a span that fits");
        Require(battle.Explain(1).Contains("\"slots\""), "Explain");
        Require(battle.Preview("{\"format\":1,\"type\":\"play_card\",\"character\":1,\"skill\":\"hold\"}").Contains("\"stamina_left\""), "Preview");
        Require(battle.Text(battle.NameOf("späť")) == "späť", "a name goes both ways");
        Throws<ArgumentNullException>(() => battle.Rollback(null));
        battle.Dispose();
        battle.Dispose();
        Throws<ObjectDisposedException>(() => battle.Step());
    }

    static void ASystemsExceptionComesOutOfTheStep()
    {
        Action<Battle> update = own => { throw new FormatException("mine"); };
        var options = new Options { Systems = { new GameSystem("rogue", Phase.AfterUpkeep, own => update(own)) } };
        using (var battle = Battle.Create(Content.Stock("duel"), options))
        {
            Require(Throws<FormatException>(() => battle.Step(5)).Message == "mine" && battle.Tick == 1, "the tick finishes, and no other starts");
            update = own => own.Step();
            Require(Throws<FrayException>(() => battle.Step()).Status == Status.Busy, "a system can't step");
            update = own => own.Dispose();
            Require(Throws<FrayException>(() => battle.Step()).Status == Status.Busy, "a system can't dispose");
            update = own => GC.Collect();
            battle.Step();
            Require(battle.Tick == 4, "it plays on");
        }
    }

    static void FilesIncludeEachOther()
    {
        var includes = new Dictionary<string, string> { ["rules/a.yaml"] = "max_ticks: 77", ["empty.yaml"] = "" };
        using (var content = Content.Load("include: [rules/a.yaml, empty.yaml]\nconditions: {idle: {}}", "top.yaml", includes, "seed=5"))
        {
            Require(content.ToJson().Contains("\"seed\":5,\"max_ticks\":77"), "includes and overrides");
            Require(content.Warnings().Contains("top.yaml") && content.Fingerprint() != 0, "warnings");
        }
    }

    static void BattlesRunSideBySide()
    {
        using (var content = Content.Stock("skirmish"))
        {
            var hashes = Enumerable.Range(0, 4).Select(_ => Task.Run(() =>
            {
                var options = new Options { Systems = { new GameSystem("hurt", Phase.BeforeDecision, own => own.TryDo(Hurt)) } };
                using (var battle = Battle.Create(content, options))
                {
                    battle.Step(200);
                    return battle.Hash();
                }
            })).ToArray();
            Require(hashes.Select(task => task.Result).Distinct().Count() == 1, "threads agree");
        }
    }

    static void AFrameAllocatesNothing()
    {
        Character[] characters = null;
        Card[] cards = null;
        BattleEvent[] events = null;
        Result[] results = null;
        long[] values = null;
        int seen = 0;
        var options = new Options { Events = "all", Systems = { new GameSystem("draw", Phase.BeforeUpkeep, own => seen += own.Random("luck", 1)) } };
        using (var battle = Battle.Create(Content.Stock("siege"), options))
        using (var saved = new Checkpoint())
        {
            Action frames = () =>
            {
                battle.Checkpoint(saved);
                for (int frame = 0; frame < 30; frame++)
                {
                    battle.TryDo(Hurt);
                    battle.TryDo(Refused);
                    battle.Step();
                    seen += battle.ReadResults(ref results).Length + battle.ReadCards(ref cards).Length + battle.ReadEvents(ref events).Length;
                    seen += battle.ReadValues(ValueKind.Condition, "stunned", ref values).Length + battle.Tick + (int)(battle.Hash() & 1);
                    seen += battle.Text(battle.ReadCharacters(ref characters)[0].Faction).Length + battle.NameOf("death").Number;
                }
                battle.Rollback(saved);
            };
            Require(Allocated(frames) > 0, "the first frames make their buffers, and the count sees them");
            long later = Allocated(frames);
            Require(later == 0 && seen > 0, $"later frames allocate nothing, and not {later} bytes");
        }
    }

    static long Allocated(Action action)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
