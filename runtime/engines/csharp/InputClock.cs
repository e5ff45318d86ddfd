using System;

namespace Riposte
{
    /// <summary>Gives timestamped input to the right tick at any frame rate. Times are microseconds on a steady clock.
    /// It queues indices, so make a new one after a migration.</summary>
    public sealed unsafe class InputClock : IDisposable
    {
        readonly Block memory;

        public InputClock(Tables tables, long startTime)
        {
            NativeTables* source = tables.Handle;
            memory = new Block(Native.riposte_clock_size(), nameof(InputClock));
            NativeClock* made;
            Status status = Native.riposte_clock_init(memory.Start, memory.NativeSize, source, startTime, &made);
            if (status != Status.Ok) memory.Dispose();
            status.Check();
        }

        public NativeClock* Handle => (NativeClock*)memory.Start;

        public void Press(long time, uint input) => Native.riposte_clock_press(Handle, time, input).Check();
        public void Release(long time, uint input) => Native.riposte_clock_release(Handle, time, input).Check();

        public void SetStick(long time, double x, double y, double referenceYaw = 0) =>
            Native.riposte_clock_set_stick(Handle, time, x, y, referenceYaw).Check();

        public void Pause(long time) => Native.riposte_clock_pause(Handle, time).Check();

        public void Resume(long time) => Native.riposte_clock_resume(Handle, time).Check();

        public uint TicksDue(long now) => Native.riposte_clock_ticks_due(Handle, now);

        /// <summary>Gives a fighter the next tick's input. Step it, or its world, next.</summary>
        public void Feed(Combatant fighter)
        {
            EventQueue events = fighter.Events;
            while (events.Retries(Native.riposte_clock_feed(Handle, fighter.Handle, fighter.Source, events.Handle))) { }
        }

        public void Dispose() => memory.Dispose();
    }
}
