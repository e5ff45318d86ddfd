using System;
using System.Collections.Generic;

namespace Riposte
{
    /// <summary>Many fighters with their AI. Each tick: give input; call Tick; read the events. A game with its own
    /// physics calls Step, follows the intents, gathers contacts and calls Resolve instead.</summary>
    public sealed unsafe partial class CombatWorld : Stage
    {
        readonly Dictionary<uint, Agent> agents = new Dictionary<uint, Agent>();
        readonly List<Agent> traced = new List<Agent>();
        readonly Block intents;
        readonly uint capacity;
        Block memory;

        public CombatWorld(Tables tables, uint capacity, ulong seed) : base(Checked(tables, capacity))
        {
            this.capacity = capacity;
            memory = Allocate(tables, seed);
            intents = new Block((long)capacity * sizeof(Intent), nameof(CombatWorld));
            Events = new EventQueue(tables);
            Handle->World = World;
            Handle->Events = Events.Handle;
        }

        /// <summary>The events of every agent but those that are traced.</summary>
        public EventQueue Events { get; }
        public NativeWorld* World => (NativeWorld*)memory.Start;

        /// <summary>The last step's intents, one for each agent.</summary>
        public int IntentCount { get; private set; }

        public Intent GetIntent(int index) =>
            (uint)index < IntentCount ? ((Intent*)intents.Start)[index] : throw new ArgumentOutOfRangeException(nameof(index));

        public Agent Spawn(uint archetype, Point position, double yaw = 0)
        {
            uint id;
            Native.riposte_world_spawn(World, Tables.Handle, archetype, &position, yaw, &id).Check();
            ListMembers();
            return Find(id);
        }

        public void Despawn(Agent agent) => Despawn(IdOf(agent));

        /// <summary>It also frees the place of an unloaded agent, which <see cref="Find"/> does not give.</summary>
        public void Despawn(uint id)
        {
            while (RetriesForEvents(Native.riposte_world_despawn(Handle, Tables.Handle, id))) { }
            if (agents.TryGetValue(id, out Agent agent) && !traced.Contains(agent)) agents.Remove(id);
            ListMembers();
        }

        /// <summary>Null where there is none.</summary>
        public Agent Find(uint id)
        {
            if (FighterOf(id) == null) return null;
            if (!agents.TryGetValue(id, out Agent agent)) agents.Add(id, agent = new Agent(this, id));
            return agent;
        }

        public Enumerator GetEnumerator() => new Enumerator(this);

        /// <summary>The agents that are asleep, which `foreach` passes over.</summary>
        public IReadOnlyList<Agent> Sleepers()
        {
            var found = new List<Agent>();
            for (uint id = Native.None; (id = Native.riposte_world_next_sleeper(World, Tables.Handle, id)) != Native.None;)
                found.Add(Find(id));
            return found;
        }

        /// <summary>One whole tick, with any contacts that the game has added.</summary>
        public void Tick()
        {
            IntentCount = 0;
            Resolve(true);
        }

        public void Step()
        {
            var list = NativeIntentList.Blank;
            list.Capacity = capacity;
            list.Intents = (Intent*)intents.Start;
            Status status;
            do
            {
                status = Native.riposte_world_step(Handle, Tables.Handle, &list);
                IntentCount = (int)list.Count;
            } while (RetriesForEvents(status));
        }

        /// <summary><see cref="Combatant.FindInReach"/> for every agent.</summary>
        public void FindInReach()
        {
            while (Retries(Native.riposte_world_find_in_reach(Handle, Tables.Handle, ContactList))) { }
        }

        public ulong Hash()
        {
            ulong hash;
            Native.riposte_world_hash(World, Tables.Handle, &hash).Check();
            return hash;
        }

        /// <summary>Goes on with rebaked tables, and with the same Agent objects. The next step ends each grant
        /// whose plan is gone. Read the events before disposing of the old tables.</summary>
        public Losses Migrate(Tables rebaked)
        {
            NativeTables* old = Tables.Handle;
            Block fresh = Allocate(rebaked, 0);
            uint lost;
            Native.riposte_world_migrate((NativeWorld*)fresh.Start, rebaked.Handle, World, old, &lost).Check();
            Events.Fit(rebaked);
            // Only the events are wanted, since the new world has its own copy of each fighter.
            foreach (Agent agent in this) agent.MigratedCopy(rebaked, out _).Dispose();
            memory.Dispose();
            memory = fresh;
            Tables = rebaked;
            Handle->World = World;
            foreach (Agent agent in traced) agent.Events.Fit(rebaked);
            RestartTracers();
            return (Losses)lost;
        }

        public override void Dispose()
        {
            base.Dispose();
            memory.Dispose();
            intents.Dispose();
            Events.Free();
            foreach (Agent agent in traced) agent.Events.Free();
        }

        internal NativeFighter* FighterOf(uint id) => Native.riposte_world_fighter(World, Tables.Handle, id);

        internal void SetTraced(Agent agent, bool isOn)
        {
            traced.Remove(agent);
            if (isOn) traced.Add(agent);
            ListMembers();
        }

        internal override bool MakeRoomForEvents()
        {
            bool hasGrown = Events.MakeRoom();
            foreach (Agent agent in traced) hasGrown |= agent.Events.MakeRoom();
            return hasGrown;
        }

        static Tables Checked(Tables tables, uint capacity)
        {
            if (tables == null) throw new ArgumentNullException(nameof(tables));
            if (Native.riposte_world_size(tables.Handle, capacity) != UIntPtr.Zero) return tables;
            throw new ArgumentOutOfRangeException(nameof(capacity), "A world holds from 1 to 65,535 agents.");
        }

        uint IdOf(Agent agent) =>
            agent.Stage == this ? agent.Id : throw new ArgumentException("The agent is of another world.", nameof(agent));

        void RestartTracers()
        {
            foreach (Agent agent in traced) agent.Events.RestartTracer(Tables);
            ListMembers();
        }

        Block Allocate(Tables tables, ulong seed)
        {
            var block = new Block(Native.riposte_world_size(tables.Handle, capacity), nameof(CombatWorld));
            NativeWorld* made;
            Native.riposte_world_init(block.Start, block.NativeSize, tables.Handle, capacity, seed, &made).Check();
            return block;
        }

        // A despawn or a restore can give a traced agent's place to another.
        void ListMembers()
        {
            NativeMember* member = ResizeMembers(traced.Count);
            foreach (Agent agent in traced)
                *member++ = new NativeMember { Fighter = FighterOf(agent.Id), Events = agent.Events.Handle };
        }

        /// <summary>It gives the agents that are awake. They may be despawned on the way.</summary>
        public struct Enumerator
        {
            readonly CombatWorld world;
            uint id;

            internal Enumerator(CombatWorld world)
            {
                this.world = world;
                id = Native.None;
            }

            public Agent Current => world.Find(id);
            public bool MoveNext() => (id = Native.riposte_world_next(world.World, world.Tables.Handle, id)) != Native.None;
        }
    }
}
