// Plays a script of the corpus from standard input.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using Fray;

static class Corpus
{
    static readonly TextWriter output = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true, NewLine = "\n" };
    static readonly Options options = new Options();
    static readonly Checkpoint saved = new Checkpoint();
    static Battle battle;
    static Character[] characters;
    static Card[] cards;
    static Engagement[] engagements;
    static BattleEvent[] events;
    static Ground[] ground;
    static Result[] results;
    static long[] values;

    static void Main()
    {
        var input = new StreamReader(Console.OpenStandardInput());
        for (string line; (line = input.ReadLine()) != null;)
        {
            if (line[0] == '>') continue;
            output.WriteLine(line);
            var before = battle;
            var words = line.Split(new[] { ' ' }, 2);
            Play(words[0], words.Last());
            if (battle != before) before?.Dispose();
        }
    }

    static void Play(string verb, string rest)
    {
        var words = rest.Split(' ');
        switch (verb)
        {
            case "systems":
                foreach (Phase phase in Enum.GetValues(typeof(Phase)))
                {
                    options.Systems.Add(new GameSystem($"bolt-{(int)phase}", phase, own => Bolt(own, phase), "card_played"));
                }
                break;
            case "open":
                options.Seed = ulong.Parse(words[1]);
                battle = Battle.Create(File.ReadAllText(words[0]), options);
                break;
            case "stock":
                using (var content = Content.Stock(rest)) battle = Battle.Create(content, options);
                break;
            case "reload":
                using (var content = Content.Load(File.ReadAllText(rest))) battle.Reload(content);
                break;
            case "replay":
                using (var replay = new Replay(battle.Replay()))
                {
                    battle = Battle.FromReplay(replay, options);
                    while (battle.Advance(replay)) { }
                }
                break;
            case "do":
                battle.TryDo(rest);
                Table(battle.ReadResults(ref results));
                Table(battle.ReadCommandEvents(ref events));
                break;
            case "state":
                output.WriteLine($"> seed {battle.State.Seed}, tick {battle.Tick}, outcome {(int)battle.Outcome}, winner [{battle.Winner}], " +
                    $"population {battle.Population}, hash {battle.Hash():x16}, handshake {battle.Handshake():x16}");
                break;
            case "values":
                var kind = (ValueKind)Enum.Parse(typeof(ValueKind), words[0], true);
                Table(battle.ReadValues(kind, words[1], ref values));
                break;
            case "listen": battle.SetEvents(rest); break;
            case "step": battle.Step(int.Parse(rest)); break;
            case "reset": battle.Reset(ulong.Parse(rest)); break;
            case "ask": output.WriteLine("> " + battle.Ask(rest)); break;
            case "checkpoint": battle.Checkpoint(saved); break;
            case "rollback": battle.Rollback(saved); break;
            case "record": battle.Record(); break;
            case "fork": battle = battle.Fork(); break;
            case "reopen": battle = Battle.FromSnapshot(battle.Snapshot(), options); break;
            case "characters": Table(battle.ReadCharacters(ref characters)); break;
            case "cards": Table(battle.ReadCards(ref cards)); break;
            case "engagements": Table(battle.ReadEngagements(ref engagements)); break;
            case "events": Table(battle.ReadEvents(ref events)); break;
            case "ground": Table(battle.ReadGround(ref ground)); break;
            case "changed": Table(battle.ReadChangedGround(ref ground)); break;
            default: throw new InvalidDataException(verb);
        }
    }

    static void Bolt(Battle own, Phase phase)
    {
        int character = 1 + own.Random("bolt", 7, (int)phase), amount = 1 + own.ReadEvents(ref events).Length;
        own.TryDo("{\"format\":1,\"type\":\"damage\",\"character\":" + character + ",\"amount\":" + amount + "}");
    }

    // Each field under its name in fray.h, so that a field out of place shows.
    static IEnumerable<string> Fields(string name, object value)
    {
        if (value is Name) value = battle.Text((Name)value);
        if (value is string || value.GetType().IsPrimitive)
        {
            var text = value.ToString();
            return text == "" || text == "0" ? new string[0] : new[] { $" {(name == "" ? "value" : name)}={text}" };
        }
        var prefix = name == "" || name == "at" ? "" : name + "_";
        return value.GetType().GetFields().SelectMany(field =>
            Fields(prefix + Regex.Replace(field.Name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant(), field.GetValue(value)));
    }

    static void Table<T>(Span<T> records)
    {
        uint digest = 2166136261;
        int rows = 0;
        foreach (var record in records.ToArray())
        {
            var line = string.Concat(Fields("", record)) + "\n";
            foreach (byte part in Encoding.UTF8.GetBytes(line)) digest = (digest ^ part) * 16777619;
            if (rows++ < 3) output.Write(">" + line);
        }
        output.WriteLine($"> {rows} in all, {digest:x8}");
    }
}
