// A game's use of the C# bindings. Usage: Game.exe play|load, beside tables.rpb.
// `play` writes fight.save and fight.rpr, and `load` reads the first. Each then prints how the fighters stand.
using System;
using System.IO;
using Riposte;

static class Game
{
    static void Play(Tables tables, CombatWorld world)
    {
        string[] names = { "duelist", "brute", "veteran", "brute" };
        for (int index = 0; index < names.Length; ++index)
        {
            Agent agent = world.Spawn(tables.Find(Kind.Archetype, names[index]), new Point(150 * index, 60 * (index % 2)));
            agent.SetOption(FighterOptions.SelfMoving, true);
        }
        using (var recorder = new CombatRecorder(world, maxFighters: 8, seconds: 60, keepsLast: true))
        using (Stream file = File.Create("fight.rpr"))
        {
            // It stops in the middle of a move, once some blows have landed.
            for (int tick = 0, blows = 0; tick < 3000 && (blows < 6 || world.Find(0).Info.Frame < 2); ++tick)
            {
                world.Tick();
                while (world.Events.TryRead(out CombatEvent each))
                {
                    recorder.Add(world.Events, each);
                    if (each.Type == EventKind.ContactTaken) ++blows;
                }
                recorder.EndTick();
            }
            recorder.WriteTo(file);
        }
        File.WriteAllBytes("fight.save", world.Save());
    }

    static void Print(Tables tables, Agent agent)
    {
        FighterInfo info = agent.Info;
        string move = info.Move == Native.None ? "idle" : tables.GetMove(info.Moveset, info.Move).Name.ToString();
        Console.Write($"{tables.Name(Kind.Archetype, info.Archetype)} {info.Id} on tick {info.Tick}: {info.Health} health, " +
                      $"{move} {info.Frame}, stun {info.Stun}, target {info.Target}, at {(int)info.Position.X} {(int)info.Position.Y}");
        for (uint resource = 0; resource < tables.Count(Kind.Resource); ++resource)
            Console.Write($", {tables.Name(Kind.Resource, resource)} {agent.GetResource(resource)}");
        Console.WriteLine();
    }

    static void Main(string[] arguments)
    {
        using (var tables = new Tables(File.ReadAllBytes("tables.rpb")))
        using (var world = new CombatWorld(tables, capacity: 8, seed: 1))
        {
            if (arguments[0] == "play")
                Play(tables, world);
            else
                foreach (Loss loss in world.Load(File.ReadAllBytes("fight.save")).Losses) Console.WriteLine($"lost {loss.Name}");
            foreach (Agent agent in world) Print(tables, agent);
        }
    }
}
