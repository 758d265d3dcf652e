// Fray for C#: Unity, Godot, .NET and Mono. Add this file to your project, with libfray.so, fray.dll or
// libfray.dylib. It needs .NET Standard 2.1, and no unsafe code. docs/bindings.md is the guide.
//
// Stepping, commands in UTF-8, reading into spans, hashes, checkpoints and names that have been seen before
// allocate nothing. Whatever returns text or bytes does.
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Fray
{
    /// <summary>The kinds of failure. fray.h describes each.</summary>
    public enum Status { Ok, BadArgument, BadHandle, ShortBuffer, BadContent, BadData, Refused, Busy, Desync, CallbackFailed, Internal }

    /// <summary>How a battle stands.</summary>
    public enum Outcome { Active, Victory, Draw, Timeout }

    /// <summary>A point in the tick at which a game's own system runs.</summary>
    public enum Phase { BeforeDecision, BeforeUpkeep, AfterUpkeep }

    /// <summary>What <see cref="Battle.ReadValues"/> reads.</summary>
    public enum ValueKind { Stat, Resource, Condition }

    /// <summary>What a call into Fray throws.</summary>
    public sealed class FrayException : Exception
    {
        internal FrayException(Status status, string message, string json) : base(message)
        {
            Status = status;
            Json = json;
        }

        public Status Status { get; }

        /// <summary>The failure as JSON, with a refusal's reason, a desync's tick, or the place of each mistake in content.</summary>
        public string Json { get; }
    }

    /// <summary>A number that is exact to four decimal places.</summary>
    public static class Fixed
    {
        /// <summary>A field that is called fixed counts in parts of this.</summary>
        public const int One = 10000;
    }

    /// <summary>An entry of one battle's table of names. <see cref="Battle.Text"/> gives its text. The default is the empty name.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Name : IEquatable<Name>
    {
        public int Number;

        public bool IsEmpty => Number == 0;
        public bool Equals(Name other) => Number == other.Number;
        public override bool Equals(object other) => other is Name && Equals((Name)other);
        public override int GetHashCode() => Number;
        public static bool operator ==(Name a, Name b) => a.Number == b.Number;
        public static bool operator !=(Name a, Name b) => a.Number != b.Number;
    }

    /// <summary>A hex of the board. Q grows to the east, and R to the south-east.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Hex
    {
        public int Q, R;

        /// <summary>Its centre, where hexes have a point at the top and measure 1 from centre to corner.</summary>
        public float X => 1.7320508f * (Q + R / 2f);

        /// <summary>It grows to the south.</summary>
        public float Y => 1.5f * R;
    }

    /// <summary>How a battle stands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct State
    {
        public ulong Seed;
        public int Tick;
        public Outcome Outcome;
        public Name Winner;
        public int Population, Radius, NameCount;
    }

    /// <summary>A living character.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Character
    {
        public int Id;
        public Hex At;
        public int Hp, MaxHp;
        public Name Faction, Team, Archetype, Name, Squad;
        /// <summary>0 is east, and on clockwise to 5. -1 is none.</summary>
        public int Facing;
        /// <summary>1 if it acts on commands only.</summary>
        public int Player;
        /// <summary>Fixed.</summary>
        public int Stamina, MaxStamina, Balance;
    }

    /// <summary>A wind-up, or a commanded card.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Card
    {
        public int Owner;
        public Name Skill, Action;
        public int Slot, Target;
        public Hex At;
        public int Due, Start, End;
        /// <summary>1 if it can still be withdrawn: hide it from opponents.</summary>
        public int Commanded;
    }

    /// <summary>The duel between two adjacent enemies.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Engagement
    {
        public int A, B;
        public Name Range;
        /// <summary>Fixed: A's share.</summary>
        public int Pressure, Control;
    }

    /// <summary>What one hex is now.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Ground
    {
        public Hex At;
        public Name Terrain;
        public int Wall, Cost, BlocksSight;
    }

    /// <summary>One thing that happened. docs/events.md lists the fields of each type.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct BattleEvent
    {
        public Name Type;
        public int Source, Target;
        public Name Skill;
        public int Slot, Beat;
        public Hex From, To;
        public int Due;
        /// <summary>Fixed.</summary>
        public int Chance;
        public Name Outcome;
        public int Damage, Healing, Cancelled;
        public Name Range, PreviousRange, Condition;
        public int Killer, Blow, Wave;
        public Name Cause, Reaction;
        /// <summary>Fixed.</summary>
        public long Amount;
        public Name Resource;
        public int Stacks, Ticks;
        public Name Squad, Order, Terrain;
    }

    /// <summary>What became of one command.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Result
    {
        /// <summary>Empty unless it was refused.</summary>
        public Name Reason;
        /// <summary>The character or the slot that it made.</summary>
        public int Character, Slot;
    }

    /// <summary>
    /// A game's own rule, which runs once a tick on the thread that steps. It may read its battle, draw and give
    /// commands. Replays and rollbacks run it again, so keep its state in stats and resources. If it throws, the
    /// tick finishes, and then the step throws the same.
    /// </summary>
    public sealed class GameSystem
    {
        /// <param name="name">The handshake covers it, and a snapshot opens only with the same systems.</param>
        /// <param name="phase">When it runs.</param>
        /// <param name="update">What it does.</param>
        /// <param name="events">The types that it reads from this tick so far, such as "attack death".</param>
        public GameSystem(string name, Phase phase, Action<Battle> update, string events = "")
        {
            if (update == null) throw new ArgumentNullException(nameof(update));
            Name = name;
            Phase = phase;
            Update = update;
            Events = events;
        }

        public string Name { get; }
        public Phase Phase { get; }
        public Action<Battle> Update { get; }
        public string Events { get; }
    }

    /// <summary>How to set up a battle.</summary>
    public sealed class Options
    {
        /// <summary>In place of the content's.</summary>
        public ulong? Seed { get; set; }
        /// <summary>The threads that a large battle may use in a step. Results are the same.</summary>
        public int Workers { get; set; } = 1;
        /// <summary>The types to record, such as "attack death", or "all".</summary>
        public string Events { get; set; } = "";
        /// <summary>Count each slot's cards and damage, for the question "tally".</summary>
        public bool Tally { get; set; }
        /// <summary>Open a snapshot or a replay from before some of the systems were added.</summary>
        public bool Additions { get; set; }
        public List<GameSystem> Systems { get; } = new List<GameSystem>();
    }

    /// <summary>Something that lives in the library. The finalizer frees it too, but the collector can't see how large it is.</summary>
    public abstract class NativeObject : IDisposable
    {
        ulong handle;

        internal NativeObject(ulong handle) { this.handle = handle; }

        ~NativeObject()
        {
            if (handle != 0) Free(handle);
        }

        internal ulong Handle
        {
            get
            {
                if (handle == 0) throw new ObjectDisposedException(GetType().Name);
                return handle;
            }
        }

        public void Dispose()
        {
            if (handle == 0) return;
            Native.Check(Free(handle));
            handle = 0;
            GC.SuppressFinalize(this);
        }

        internal abstract Status Free(ulong handle);

        // Coming after a call, this also keeps the finalizer from running before it.
        internal void Check(Status status, object other = null)
        {
            GC.KeepAlive(this);
            GC.KeepAlive(other);
            Native.Check(status);
        }

        internal static ulong HandleOf(NativeObject given, string name)
        {
            if (given == null) throw new ArgumentNullException(name);
            return given.Handle;
        }
    }

    /// <summary>Rules and a scenario, loaded and checked. It never changes, and battles and threads can share it.</summary>
    public sealed class Content : NativeObject
    {
        Content(ulong handle) : base(handle) { }

        /// <summary>Loads YAML or JSON.</summary>
        /// <param name="text">The top file.</param>
        /// <param name="name">Its name in errors.</param>
        /// <param name="includes">The files that it includes, by relative path.</param>
        /// <param name="overrides">Lines such as "skills.thrust.damage=25".</param>
        public static Content Load(string text, string name = "scenario", IReadOnlyDictionary<string, string> includes = null, string overrides = "")
        {
            using (var pins = new Pins())
            {
                var files = new List<Native.File> { pins.File(name, text) };
                if (includes != null)
                {
                    foreach (var file in includes) files.Add(pins.File(file.Key, file.Value));
                }
                ulong handle;
                Native.Check(Native.fray_content_new(files.ToArray(), Size<Native.File>.Bytes, (UIntPtr)files.Count, Native.Word(overrides), out handle));
                return new Content(handle);
            }
        }

        /// <summary>Loads a stock scenario, such as "duel" or "armies".</summary>
        public static Content Stock(string name, string overrides = "")
        {
            ulong handle;
            Native.Check(Native.fray_content_stock(Native.Word(name), Native.Word(overrides), out handle));
            return new Content(handle);
        }

        /// <summary>Identifies all that can change the play of a battle, but for the seed.</summary>
        public ulong Fingerprint()
        {
            ulong fingerprint;
            Check(Native.fray_content_fingerprint(Handle, out fingerprint));
            return fingerprint;
        }

        /// <summary>The whole content as one JSON file, with the stock, includes and overrides merged in.</summary>
        public string ToJson() => Native.Text((byte[] text, UIntPtr room, out UIntPtr length) => Native.fray_content_json(Handle, text, room, out length));

        /// <summary>What is legal but surely wrong, as a JSON array.</summary>
        public string Warnings() => Native.Text((byte[] text, UIntPtr room, out UIntPtr length) => Native.fray_content_warnings(Handle, text, room, out length));

        internal override Status Free(ulong handle) => Native.fray_content_free(handle);
    }

    /// <summary>Room for a copy of a battle. Use one again and again.</summary>
    public sealed class Checkpoint : NativeObject
    {
        public Checkpoint() : base(Create()) { }

        static ulong Create()
        {
            ulong handle;
            Native.Check(Native.fray_checkpoint_new(out handle));
            return handle;
        }

        internal override Status Free(ulong handle) => Native.fray_checkpoint_free(handle);
    }

    /// <summary>A recording that has been read. Play it with <see cref="Battle.FromReplay"/> and <see cref="Battle.Advance"/>.</summary>
    public sealed class Replay : NativeObject
    {
        public Replay(ReadOnlySpan<byte> data) : base(Create(data))
        {
            int first, last;
            Check(Native.fray_replay_ticks(Handle, out first, out last));
            FirstTick = first;
            LastTick = last;
        }

        public int FirstTick { get; }
        public int LastTick { get; }

        static ulong Create(ReadOnlySpan<byte> data)
        {
            ulong handle;
            Native.Check(Native.fray_replay_new(ref Native.First(data), (UIntPtr)data.Length, out handle));
            return handle;
        }

        internal override Status Free(ulong handle) => Native.fray_replay_free(handle);
    }

    /// <summary>One fight. It is for one thread at a time, and separate battles can run on separate threads.</summary>
    public sealed class Battle : NativeObject
    {
        [ThreadStatic] static Battle stepping;

        // IL2CPP calls back only to a static method, and the library keeps this pointer for good.
        static readonly Native.Update update = RunSystem;

        readonly GameSystem[] systems;
        readonly List<string> texts = new List<string> { "" };
        readonly Dictionary<string, byte[]> words = new Dictionary<string, byte[]>();
        byte[] encoded = new byte[256];
        ExceptionDispatchInfo thrown;

        delegate Status Start(ref Native.Options options, out ulong handle);

        Battle(ulong handle, GameSystem[] systems) : base(handle) { this.systems = systems; }

        /// <summary>Makes a battle from the YAML or JSON of one file.</summary>
        public static Battle Create(string text, Options options = null)
        {
            var bytes = Encoding.UTF8.GetBytes(text);
            return Open(options, null, (ref Native.Options given, out ulong handle) =>
                Native.fray_battle_new(ref Native.First(bytes), (UIntPtr)bytes.Length, ref given, out handle));
        }

        public static Battle Create(Content content, Options options = null) =>
            Open(options, content, (ref Native.Options given, out ulong handle) =>
                Native.fray_battle_from_content(HandleOf(content, nameof(content)), ref given, out handle));

        /// <summary>Opens what <see cref="Snapshot"/> wrote. The options must give it the systems that it had.</summary>
        public static Battle FromSnapshot(ReadOnlySpan<byte> snapshot, Options options = null)
        {
            var bytes = snapshot.ToArray();
            return Open(options, null, (ref Native.Options given, out ulong handle) =>
                Native.fray_battle_from_snapshot(ref Native.First(bytes), (UIntPtr)bytes.Length, ref given, out handle));
        }

        /// <summary>The battle as it was when a recording began.</summary>
        public static Battle FromReplay(Replay replay, Options options = null) =>
            Open(options, replay, (ref Native.Options given, out ulong handle) =>
                Native.fray_battle_from_replay(HandleOf(replay, nameof(replay)), ref given, out handle));

        static Battle Open(Options options, object source, Start start)
        {
            options = options ?? new Options();
            var systems = options.Systems.ToArray();
            using (var pins = new Pins())
            {
                var table = new Native.GameSystem[systems.Length];
                for (int index = 0; index < systems.Length; index++)
                {
                    table[index] = new Native.GameSystem
                    {
                        Name = pins.Add(Native.Word(systems[index].Name)),
                        Events = pins.Add(Native.Word(systems[index].Events)),
                        Update = Marshal.GetFunctionPointerForDelegate(update),
                        Context = (IntPtr)index,
                        Phase = systems[index].Phase,
                    };
                }
                var given = new Native.Options
                {
                    Size = (uint)Size<Native.Options>.Bytes,
                    Flags = (options.Seed.HasValue ? 1u : 0) | (options.Tally ? 2u : 0) | (options.Additions ? 4u : 0),
                    Seed = options.Seed ?? 0,
                    Workers = options.Workers,
                    SystemSize = (uint)Size<Native.GameSystem>.Bytes,
                    SystemCount = (uint)table.Length,
                    Systems = pins.Add(table),
                    Events = pins.Add(Native.Word(options.Events)),
                };
                ulong handle;
                Native.Check(start(ref given, out handle));
                GC.KeepAlive(source);
                return new Battle(handle, systems);
            }
        }

        /// <summary>An independent copy with the same options, and no events or recording.</summary>
        public Battle Fork()
        {
            ulong fork;
            Check(Native.fray_battle_fork(Handle, out fork));
            return new Battle(fork, systems);
        }

        /// <summary>Plays some ticks, or fewer if the battle ends. Only the last tick's events are kept.</summary>
        public void Step(int ticks = 1)
        {
            var handle = Handle;
            var outer = stepping;
            stepping = this;
            FinishStep(outer, Native.fray_battle_step(handle, ticks));
        }

        /// <summary>
        /// Gives the commands that a replay has for this tick, plays it, and throws if the hash differs. It returns
        /// false once it has given the closing commands: call it no more after that.
        /// </summary>
        public bool Advance(Replay replay)
        {
            ulong handle = Handle, recording = HandleOf(replay, nameof(replay));
            var outer = stepping;
            stepping = this;
            int finished;
            FinishStep(outer, Native.fray_replay_advance(recording, handle, out finished));
            GC.KeepAlive(replay);
            return finished == 0;
        }

        void FinishStep(Battle outer, Status status)
        {
            stepping = outer;
            if (status == Status.CallbackFailed)
            {
                var first = thrown;
                thrown = null;
                first.Throw();
            }
            Check(status);
        }

        // An exception must not unwind through the library, so it is held until the step has returned.
        [MonoPInvokeCallback(typeof(Native.Update))]
        static int RunSystem(ulong handle, int phase, IntPtr context)
        {
            var battle = stepping;
            try
            {
                battle.systems[(int)context].Update(battle);
                return 0;
            }
            catch (Exception exception)
            {
                battle.thrown = battle.thrown ?? ExceptionDispatchInfo.Capture(exception);
                return 1;
            }
        }

        /// <summary>Starts again with a seed, and stops any recording.</summary>
        public void Reset(ulong seed) => Check(Native.fray_battle_reset(Handle, seed));

        /// <summary>Changes the rules of a battle in play, or throws and changes nothing.</summary>
        public void Reload(Content content) => Check(Native.fray_battle_reload(Handle, HandleOf(content, nameof(content))), content);

        /// <summary>Replaces the types of event that are recorded, as in "attack death", or "all".</summary>
        public void SetEvents(string events) => Check(Native.fray_battle_set_events(Handle, Word(events)));

        /// <summary>A hash of the state, the same in every language and on every platform. Format it with "x16".</summary>
        public ulong Hash()
        {
            ulong hash;
            Check(Native.fray_battle_hash(Handle, out hash));
            return hash;
        }

        /// <summary>One value for peers to compare before they play. It covers the content, the state and the systems' names.</summary>
        public ulong Handshake()
        {
            ulong handshake;
            Check(Native.fray_battle_handshake(Handle, out handshake));
            return handshake;
        }

        /// <summary>A number from 0 to bound - 1 that depends only on the seed, the tick, the purpose and the key.</summary>
        public int Random(string purpose, int bound, int key = 0)
        {
            int number;
            Check(Native.fray_battle_random(Handle, Word(purpose), bound, key, out number));
            return number;
        }

        public State State
        {
            get
            {
                State state;
                Check(Native.fray_battle_state(Handle, out state, Size<State>.Bytes));
                return state;
            }
        }

        /// <summary>The number of ticks played, and so that of the coming one.</summary>
        public int Tick => State.Tick;
        public Outcome Outcome => State.Outcome;
        public int Population => State.Population;
        /// <summary>The team that has won, or "" unless the outcome is a victory.</summary>
        public string Winner => Text(State.Winner);

        /// <summary>The text of a name. Only the first call for each allocates.</summary>
        public string Text(Name name)
        {
            while (texts.Count <= name.Number) texts.Add(FetchText(texts.Count));
            return texts[name.Number];
        }

        string FetchText(int number) =>
            Native.Text((byte[] text, UIntPtr room, out UIntPtr length) => Native.fray_battle_name(Handle, number, text, room, out length));

        /// <summary>The name that records use for some text, such as an event's type or a faction. Spelling must be exact.</summary>
        public Name NameOf(string text)
        {
            Name name;
            Check(Native.fray_battle_name_number(Handle, Word(text), out name));
            return name;
        }

        /// <summary>The living, in id order. Like each reader, it fills your array, and replaces one that is null or too short.</summary>
        public Span<Character> ReadCharacters(ref Character[] buffer) => Read(ref buffer, Native.Characters);

        /// <summary>Wind-ups and commanded cards, by owner and in timeline order.</summary>
        public Span<Card> ReadCards(ref Card[] buffer) => Read(ref buffer, Native.Cards);

        public Span<Engagement> ReadEngagements(ref Engagement[] buffer) => Read(ref buffer, Native.Engagements);

        /// <summary>The last tick's events, of the types that the battle records.</summary>
        public Span<BattleEvent> ReadEvents(ref BattleEvent[] buffer) => Read(ref buffer, Native.Events);

        /// <summary>Every hex of the board as it is now, row by row.</summary>
        public Span<Ground> ReadGround(ref Ground[] buffer) => Read(ref buffer, Native.AllGround);

        /// <summary>Only the hexes whose terrain isn't what the content gave them.</summary>
        public Span<Ground> ReadChangedGround(ref Ground[] buffer) => Read(ref buffer, Native.ChangedGround);

        /// <summary>What became of each command of the last batch.</summary>
        public Span<Result> ReadResults(ref Result[] buffer) => Read(ref buffer, Native.Results);

        /// <summary>The events of the last batch of commands.</summary>
        public Span<BattleEvent> ReadCommandEvents(ref BattleEvent[] buffer) => Read(ref buffer, Native.CommandEvents);

        /// <summary>Fills memory that isn't an array, such as a NativeArray's, and returns the count. It throws if that is too short.</summary>
        public int ReadCharacters(Span<Character> into) => Read(into, Native.Characters);

        /// <summary>As for characters.</summary>
        public int ReadCards(Span<Card> into) => Read(into, Native.Cards);

        /// <summary>As for characters.</summary>
        public int ReadEvents(Span<BattleEvent> into) => Read(into, Native.Events);

        /// <summary>One fixed value for each character, in their order. A condition's is Fixed.One while it is active.</summary>
        public Span<long> ReadValues(ValueKind kind, string name, ref long[] buffer)
        {
            int population = Population;
            if (buffer == null || buffer.Length < population) buffer = new long[Roomy(population)];
            UIntPtr count;
            Check(Native.fray_battle_values(Handle, kind, Word(name), buffer, (UIntPtr)buffer.Length, out count));
            return new Span<long>(buffer, 0, (int)count);
        }

        static int Roomy(int count) => count + count / 2 + 16;

        Span<T> Read<T>(ref T[] buffer, Native.Reader reader) where T : struct
        {
            int count;
            Status status;
            while ((status = Fill(new Span<T>(buffer), reader, out count)) == Status.ShortBuffer) buffer = new T[Roomy(count)];
            Check(status);
            return new Span<T>(buffer).Slice(0, count);
        }

        int Read<T>(Span<T> into, Native.Reader reader) where T : struct
        {
            int count;
            Check(Fill(into, reader, out count));
            return count;
        }

        Status Fill<T>(Span<T> into, Native.Reader reader, out int count) where T : struct
        {
            UIntPtr found;
            var status = reader(Handle, ref Native.First(MemoryMarshal.AsBytes(into)), Size<T>.Bytes, (UIntPtr)into.Length, out found);
            count = (int)found;
            return status;
        }

        /// <summary>
        /// Carries out a batch of commands: a JSON array of them, or any number in a row. If one is refused, the
        /// rest are still done, and then this throws. If one can't be read, none is done.
        /// </summary>
        public void Do(string commands)
        {
            if (!TryDo(commands)) Check(Status.Refused);
        }

        /// <summary>As <see cref="Do"/>, but a refusal returns false. <see cref="ReadResults"/> then says which, and why.</summary>
        public bool TryDo(string commands)
        {
            int length = Encoding.UTF8.GetByteCount(commands);
            if (encoded.Length < length) encoded = new byte[Roomy(length)];
            Encoding.UTF8.GetBytes(commands, 0, commands.Length, encoded, 0);
            return TryDo(new ReadOnlySpan<byte>(encoded, 0, length));
        }

        /// <summary>The same for UTF-8, as it comes from a network.</summary>
        public bool TryDo(ReadOnlySpan<byte> commands)
        {
            var status = Native.fray_battle_do(Handle, ref Native.First(commands), (UIntPtr)commands.Length);
            Check(status == Status.Refused ? Status.Ok : status);
            return status == Status.Ok;
        }

        /// <summary>Answers a question in JSON, such as {"ask":"factions"}. docs/bindings.md lists them.</summary>
        public string Ask(string question)
        {
            var bytes = Encoding.UTF8.GetBytes(question);
            return Native.Text((byte[] text, UIntPtr room, out UIntPtr length) =>
                Native.fray_battle_ask(Handle, ref Native.First(bytes), (UIntPtr)bytes.Length, text, room, out length));
        }

        /// <summary>What a character will decide in the coming tick, and why, as JSON.</summary>
        public string Explain(int character) => Ask(FormattableString.Invariant($"{{\"ask\":\"explain\",\"character\":{character} }}"));

        /// <summary>What a play_card command would do, as JSON.</summary>
        public string Preview(string command) => Ask("{\"ask\":\"preview\",\"command\":" + command + "}");

        /// <summary>Copies the battle into a checkpoint, in place of what that held.</summary>
        public void Checkpoint(Checkpoint into) => Check(Native.fray_battle_checkpoint(Handle, HandleOf(into, nameof(into))), into);

        /// <summary>Returns to a checkpoint of this battle, earlier or later, and takes any recording with it.</summary>
        public void Rollback(Checkpoint to) => Check(Native.fray_battle_rollback(Handle, HandleOf(to, nameof(to))), to);

        /// <summary>The battle and its content, as the file that "sandbox resume" opens.</summary>
        public byte[] Snapshot() => Native.Bytes((byte[] data, UIntPtr room, out UIntPtr length) => Native.fray_battle_snapshot(Handle, data, room, out length));

        /// <summary>Starts a recording from the present state, in place of any other.</summary>
        public void Record() => Check(Native.fray_battle_record(Handle));

        /// <summary>What has been recorded so far, as the file that "sandbox replay" checks.</summary>
        public byte[] Replay() => Native.Bytes((byte[] data, UIntPtr room, out UIntPtr length) => Native.fray_battle_replay(Handle, data, room, out length));

        byte[] Word(string text)
        {
            const int mostKept = 1000;
            byte[] word;
            if (words.TryGetValue(text, out word)) return word;
            word = Native.Word(text);
            if (words.Count < mostKept) words[text] = word;
            return word;
        }

        internal override Status Free(ulong handle) => Native.fray_battle_free(handle);
    }

    // IL2CPP looks for an attribute of this name, in any namespace.
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    static class Size<T> where T : struct
    {
        public static readonly UIntPtr Bytes = (UIntPtr)Marshal.SizeOf<T>();
    }

    // Holds arrays still while structs point to them.
    sealed class Pins : IDisposable
    {
        readonly List<GCHandle> pinned = new List<GCHandle>();

        public IntPtr Add(Array array)
        {
            pinned.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
            return pinned[pinned.Count - 1].AddrOfPinnedObject();
        }

        public Native.File File(string name, string text)
        {
            var bytes = Encoding.UTF8.GetBytes(text + " "); // An empty array may have no address.
            return new Native.File { Name = Add(Native.Word(name)), Text = Add(bytes), Length = (UIntPtr)(bytes.Length - 1) };
        }

        public void Dispose()
        {
            foreach (var pin in pinned) pin.Free();
        }
    }

    // fray.h, function for function.
    static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "fray";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        [StructLayout(LayoutKind.Sequential)]
        public struct File
        {
            public IntPtr Name, Text;
            public UIntPtr Length;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct GameSystem
        {
            public IntPtr Name, Events, Update, Context;
            public Phase Phase;
            public int Reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Options
        {
            public uint Size, Flags;
            public ulong Seed;
            public int Workers;
            public uint Reserved, SystemSize, SystemCount;
            public IntPtr Systems, Events;
        }

        [UnmanagedFunctionPointer(C)]
        public delegate int Update(ulong battle, int phase, IntPtr context);
        public delegate Status Reader(ulong battle, ref byte records, UIntPtr size, UIntPtr capacity, out UIntPtr count);
        public delegate Status Writer(byte[] data, UIntPtr capacity, out UIntPtr length);

        public static readonly Reader Characters = fray_battle_characters, Cards = fray_battle_cards, Engagements = fray_battle_engagements,
            Events = fray_battle_events, AllGround = fray_battle_ground, ChangedGround = fray_battle_changed_ground,
            Results = fray_battle_results, CommandEvents = fray_battle_command_events;

        static readonly byte[] nothing = new byte[1];
        [ThreadStatic] static byte[] room;

        // An empty span may have no address, which the library would refuse.
        public static ref byte First(ReadOnlySpan<byte> bytes)
        {
            if (bytes.IsEmpty) return ref nothing[0];
            return ref MemoryMarshal.GetReference(bytes);
        }

        public static byte[] Word(string text)
        {
            if (text == null) throw new ArgumentNullException(nameof(text));
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("The text has the character U+0000.", nameof(text));
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        public static void Check(Status status)
        {
            if (status != Status.Ok) throw new FrayException(status, Text(fray_error_message), Text(fray_error_json));
        }

        public static string Text(Writer write)
        {
            int length = Fetch(write);
            return Encoding.UTF8.GetString(room, 0, length);
        }

        public static byte[] Bytes(Writer write)
        {
            int length = Fetch(write);
            return new Span<byte>(room, 0, length).ToArray();
        }

        static int Fetch(Writer write)
        {
            room = room ?? new byte[1 << 14];
            UIntPtr length;
            Status status;
            while ((status = write(room, (UIntPtr)room.Length, out length)) == Status.ShortBuffer) room = new byte[(int)length + (int)length / 4 + 1];
            GC.KeepAlive(write);
            Check(status);
            return (int)length;
        }

        [DllImport(Library, CallingConvention = C)] public static extern Status fray_error_message([Out] byte[] text, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_error_json([Out] byte[] text, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_content_new(File[] files, UIntPtr fileSize, UIntPtr count, byte[] overrides, out ulong content);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_content_stock(byte[] name, byte[] overrides, out ulong content);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_content_free(ulong content);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_content_fingerprint(ulong content, out ulong fingerprint);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_content_json(ulong content, [Out] byte[] text, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_content_warnings(ulong content, [Out] byte[] text, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_new(ref byte text, UIntPtr length, ref Options options, out ulong battle);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_from_content(ulong content, ref Options options, out ulong battle);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_fork(ulong battle, out ulong fork);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_free(ulong battle);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_step(ulong battle, int ticks);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_reset(ulong battle, ulong seed);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_reload(ulong battle, ulong content);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_set_events(ulong battle, byte[] events);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_hash(ulong battle, out ulong hash);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_handshake(ulong battle, out ulong handshake);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_random(ulong battle, byte[] purpose, int bound, int key, out int number);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_state(ulong battle, out State state, UIntPtr size);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_characters(ulong battle, ref byte records, UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_cards(ulong battle, ref byte records, UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_engagements(ulong battle, ref byte records, UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_events(ulong battle, ref byte records, UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_ground(ulong battle, ref byte records, UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_changed_ground(ulong battle, ref byte records, UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_values(ulong battle, ValueKind kind, byte[] name, [Out] long[] values, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_name(ulong battle, int number, [Out] byte[] text, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_name_number(ulong battle, byte[] name, out Name number);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_ask(ulong battle, ref byte question, UIntPtr questionLength, [Out] byte[] answer, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_do(ulong battle, ref byte commands, UIntPtr length);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_results(ulong battle, ref byte records, UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_command_events(ulong battle, ref byte records, UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_checkpoint_new(out ulong checkpoint);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_checkpoint_free(ulong checkpoint);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_checkpoint(ulong battle, ulong checkpoint);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_rollback(ulong battle, ulong checkpoint);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_snapshot(ulong battle, [Out] byte[] data, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_from_snapshot(ref byte data, UIntPtr length, ref Options options, out ulong battle);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_record(ulong battle);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_replay(ulong battle, [Out] byte[] data, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_replay_new(ref byte data, UIntPtr length, out ulong replay);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_replay_free(ulong replay);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_replay_ticks(ulong replay, out int first, out int last);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_battle_from_replay(ulong replay, ref Options options, out ulong battle);
        [DllImport(Library, CallingConvention = C)] public static extern Status fray_replay_advance(ulong replay, ulong battle, out int finished);
    }
}
