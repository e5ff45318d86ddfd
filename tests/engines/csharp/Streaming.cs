using System;
using Riposte;

static class Streaming
{
    public static void NoTimePassesForASleeper()
    {
        using (var mob = new Mob())
        {
            Agent raider = mob.Spawn("raider", 900, 0);
            raider.Stun(30);
            raider.Sleep();
            raider.Sleep();
            mob.Play(100);
            Expect.Equal((raider.Exists, raider.IsAsleep, raider.Info.Stun, mob.World.IntentCount), (true, true, 30u, 5));
            foreach (Agent awake in mob.World) Expect.That(awake != raider, "the enumerator to pass it over");
            Expect.That(System.Linq.Enumerable.Single(mob.World.Sleepers()) == raider, "it to be the one sleeper");
            Expect.Refused(Status.Asleep, () => raider.Perceive());
            raider.Wake();
            mob.Play(10);
            Expect.Equal((raider.IsAsleep, raider.Info.Stun, mob.World.IntentCount), (false, 20u, 6));
        }
    }

    public static void AnUnloadedAgentComesBackAsTheSameObject()
    {
        using (var mob = new Mob())
        {
            Agent raider = mob.Spawn("raider", 900, 0);
            raider.Trace(true);
            raider.SetHealth(7);
            raider.OrderMove(new Point(900, 900));
            byte[] save = mob.World.SaveAgent(raider);
            Expect.Equal((SaveInfo.Of(save).Kind, SaveInfo.Of(save).Id), (SaveKind.Agent, raider.Id));
            mob.World.Unload(raider);
            Expect.Equal((raider.Exists, raider.IsAsleep, mob.World.Find(raider.Id)), (false, false, (Agent)null));
            Expect.Refused(Status.Asleep, raider.Wake);
            // This lists the traced agents again while one of them has no fighter.
            Expect.That(mob.Spawn("archer", 0, 900).Id != raider.Id, "its id to be kept");
            mob.Play(50);

            Expect.Equal(mob.World.LoadAgent(save, out _), raider);
            Expect.Equal((raider.Info.Health, raider.Mind.Order), (7u, OrderKind.Move));
            ExpectAVerdict(mob, raider);
        }
    }

    public static void DespawningFreesAnUnloadedPlace()
    {
        using (Tables tables = Program.Load())
        using (var world = new CombatWorld(tables, 1, 1))
        {
            Func<Agent> spawn = () => world.Spawn(Native.DefaultArchetype, new Point(0, 0));
            Agent first = spawn();
            world.Unload(first);
            Expect.Refused(Status.ListFull, () => spawn());
            world.Despawn(first.Id);
            Expect.That(spawn().Id != first.Id, "a new id");
        }
    }

    public static void ATracedSleeperLastsThroughAMigration()
    {
        using (var mob = new Mob())
        using (Tables rebaked = Program.Load("edited"))
        {
            mob.Player.Trace(true);
            mob.Player.Sleep();
            mob.World.Migrate(rebaked);
            mob.Play(5);
            Expect.That(mob.Player.IsAsleep, "it to sleep on");
            mob.Player.Wake();
            ExpectAVerdict(mob, mob.Player);
        }
    }

    static void ExpectAVerdict(Mob mob, Agent agent)
    {
        agent.Events.Clear();
        Duel.Tap(agent, "Light");
        mob.Play(1);
        bool hasVerdict = false;
        while (agent.Events.TryRead(out CombatEvent next)) hasVerdict |= agent.Events.TryGetVerdict(next, out _);
        Expect.That(hasVerdict, "a verdict in its own queue");
    }
}
