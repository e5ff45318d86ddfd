using System;
using System.IO;
using System.Runtime.InteropServices;

namespace Riposte
{
    /// <summary>Records a scene or a world as a NAME.rpr file. Each tick: add the events as they are read, then end the tick.
    /// It follows its stage through a migration, and changes nothing in the fight.</summary>
    public sealed unsafe class CombatRecorder : IDisposable
    {
        readonly Stage stage;
        readonly Block memory;
        readonly NativeRecorder* handle;
        byte[] copy = new byte[0];

        /// <summary>It has room for `seconds` of `maxFighters` that are awake. See <see cref="WriteTo"/> for `keepsLast`.</summary>
        public CombatRecorder(Stage stage, uint maxFighters, uint seconds, bool keepsLast = false)
        {
            this.stage = stage ?? throw new ArgumentNullException(nameof(stage));
            var options = NativeRecorderOptions.Blank;
            options.MaxFighters = maxFighters;
            options.Seconds = seconds;
            options.KeepsLast = keepsLast;
            memory = new Block(Native.riposte_recorder_size(stage.Tables.Handle, &options), nameof(CombatRecorder));
            NativeRecorder* made;
            Status status = Native.riposte_recorder_init(memory.Start, memory.NativeSize, stage.Tables.Handle, &options, &made);
            if (status != Status.Ok) memory.Dispose();
            status.Check();
            handle = made;
        }

        public NativeRecorder* Handle
        {
            get
            {
                Callbacks.RefuseReentry();
                return memory.IsDisposed ? throw new ObjectDisposedException(nameof(CombatRecorder)) : handle;
            }
        }

        /// <summary>Adds an event that was read from `queue`. False where the tick does not fit, and is lost.</summary>
        public bool Add(EventQueue queue, CombatEvent read)
        {
            // The runtime follows this pointer, and the tracer that it points into may be gone by now.
            read.Verdict = queue.TryGetVerdict(read, out Verdict verdict) ? &verdict : null;
            return Native.riposte_recorder_add_events(Handle, stage.Tables.Handle, &read, 1).Unless(Status.MemoryTooSmall);
        }

        /// <summary>Notes how each fighter stands. False where a tick is lost: this one, since it does not fit, or earlier
        /// ones, since `WriteTo` was called too seldom.</summary>
        public bool EndTick()
        {
            Status status = Native.riposte_recorder_end_tick(Handle, stage.Tables.Handle, stage.Handle);
            return status != Status.TicksLost && status.Unless(Status.MemoryTooSmall);
        }

        /// <summary>With `keepsLast`, it writes the last seconds as a whole file. Otherwise it writes what has come since
        /// the last call, so give it the same stream each time, and call it within `seconds`.</summary>
        public void WriteTo(Stream stream)
        {
            // A read takes the bytes from the recorder, so a stream that cannot have them is refused first.
            if (stream == null) throw new ArgumentNullException(nameof(stream));
            if (!stream.CanWrite) throw new ArgumentException("The stream cannot be written to.", nameof(stream));
            void* bytes;
            UIntPtr size;
            Native.riposte_recorder_read(Handle, &bytes, &size).Check();
            int length = checked((int)size.ToUInt64());
            if (copy.Length < length) copy = new byte[length];
            Marshal.Copy((IntPtr)bytes, copy, 0, length);
            stream.Write(copy, 0, length);
        }

        public void Dispose() => memory.Dispose();
    }
}
