// Written by scripts/bindings/generate.py. Do not edit.
using System;
using System.Runtime.InteropServices;

namespace Riposte
{
    /// <summary>The C API as it is. Its headers document each call.</summary>
    public static unsafe class Native
    {
        public const uint VersionMajor = 0;
        public const uint VersionMinor = 2;
        public const uint VersionPatch = 0;
        public const uint None = 0xFFFFFFFFu;
        public const uint DefaultArchetype = 0xFFFFFFFEu;
        public const uint HitThen = 0x10000u;
        public const uint Version = VersionMajor * 65536 + VersionMinor * 256 + VersionPatch;

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint riposte_version();

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern byte* riposte_status_text(Status status);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_load(void* bytes, UIntPtr size, NativeTables** tables);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_info(NativeTables* tables, TablesInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint riposte_tables_count(NativeTables* tables, Kind kind);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint riposte_tables_find(NativeTables* tables, Kind kind, byte* name);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern byte* riposte_tables_name(NativeTables* tables, Kind kind, uint index);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint riposte_tables_count_moves(NativeTables* tables, uint moveset);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint riposte_tables_find_move(NativeTables* tables, uint moveset, byte* name);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern byte* riposte_tables_clip_asset(NativeTables* tables, uint clip);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_move(NativeTables* tables, uint moveset, uint move, MoveInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_hit(NativeTables* tables, uint moveset, uint move, uint hit, HitInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_weapon(NativeTables* tables, uint weapon, WeaponInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_skeleton(NativeTables* tables, uint skeleton, SkeletonInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_archetype(NativeTables* tables, uint archetype, ArchetypeInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint riposte_tables_find_attack(NativeTables* tables, uint tactics, byte* name);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_attack(NativeTables* tables, uint tactics, uint attack, AttackInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern UIntPtr riposte_fighter_size(NativeTables* tables);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_init(void* memory, UIntPtr size, NativeTables* tables, NativeFighter** fighter);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_spawn(NativeFighter* fighter, NativeTables* tables, uint id, uint archetype);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_equip(NativeFighter* fighter, NativeTables* tables, uint weapon, uint offHand, uint skeleton, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_press(NativeFighter* fighter, NativeTables* tables, uint input, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_release(NativeFighter* fighter, NativeTables* tables, uint input, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_stick(NativeFighter* fighter, NativeTables* tables, double x, double y, double referenceYaw);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_step(NativeFighter* fighter, NativeTables* tables, NativeScene* scene, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_report_contact(NativeFighter* fighter, NativeTables* tables, uint run, uint hit, uint outcome, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_interrupt(NativeFighter* fighter, NativeTables* tables, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_force_move(NativeFighter* fighter, NativeTables* tables, uint move, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_speed(NativeFighter* fighter, NativeTables* tables, double speed, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_add_tag(NativeFighter* fighter, NativeTables* tables, uint tag);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_remove_tag(NativeFighter* fighter, NativeTables* tables, uint tag);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_has_tag(NativeFighter* fighter, NativeTables* tables, uint tag, uint* owned);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_resource(NativeFighter* fighter, NativeTables* tables, uint resource, int amount);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_resource(NativeFighter* fighter, NativeTables* tables, uint resource, int* amount, int* maximum);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_cooldown(NativeFighter* fighter, NativeTables* tables, uint move, uint* ticks);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_info(NativeFighter* fighter, NativeTables* tables, FighterInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_contact_init(Contact* contact, CombatEvent* hitOpened, uint victim);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_find_in_reach(NativeFighter* fighter, NativeTables* tables, NativeScene* scene, NativeContactList* contacts);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_sweep_blade(NativeFighter* fighter, NativeTables* tables, NativeScene* scene, uint hand, Point* @base, Point* end, NativeContactList* contacts);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_scene_resolve(NativeScene* scene, NativeTables* tables, NativeContactList* contacts);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern UIntPtr riposte_world_size(NativeTables* tables, uint capacity);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_init(void* memory, UIntPtr size, NativeTables* tables, uint capacity, ulong seed, NativeWorld** world);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_spawn(NativeWorld* world, NativeTables* tables, uint archetype, Point* position, double yaw, uint* id);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_despawn(NativeScene* scene, NativeTables* tables, uint id);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_sleep(NativeScene* scene, NativeTables* tables, uint id);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_wake(NativeScene* scene, NativeTables* tables, uint id);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_unload(NativeScene* scene, NativeTables* tables, uint id);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern NativeFighter* riposte_world_fighter(NativeWorld* world, NativeTables* tables, uint id);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint riposte_world_next(NativeWorld* world, NativeTables* tables, uint id);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint riposte_world_next_sleeper(NativeWorld* world, NativeTables* tables, uint id);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_tick(NativeScene* scene, NativeTables* tables, NativeContactList* contacts);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_step(NativeScene* scene, NativeTables* tables, NativeIntentList* intents);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_find_in_reach(NativeScene* scene, NativeTables* tables, NativeContactList* contacts);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern UIntPtr riposte_world_snapshot_size(NativeWorld* world, NativeTables* tables);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_snapshot(NativeWorld* world, NativeTables* tables, void* snapshot, UIntPtr size);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_restore(NativeWorld* world, NativeTables* tables, void* snapshot, UIntPtr size);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_hash(NativeWorld* world, NativeTables* tables, ulong* hash);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_migrate(NativeWorld* world, NativeTables* tables, NativeWorld* old, NativeTables* oldTables, uint* lost);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_set_option(NativeScene* scene, NativeTables* tables, uint id, uint option, uint isOn);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_set_tactics(NativeScene* scene, NativeTables* tables, uint id, uint tactics);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_perceive(NativeScene* scene, NativeTables* tables, uint id, uint* target);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_provoke(NativeScene* scene, NativeTables* tables, uint id, uint by);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_request_tokens(NativeScene* scene, NativeTables* tables, uint id, uint target, uint tokens, Answer* answer);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_request_attack(NativeScene* scene, NativeTables* tables, uint id, uint target, Answer* answer);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_release(NativeScene* scene, NativeTables* tables, uint id);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_draw_attack(NativeScene* scene, NativeTables* tables, uint id, uint* attack);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_find_place(NativeScene* scene, NativeTables* tables, uint id, uint style, Place* place);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_order(NativeScene* scene, NativeTables* tables, uint id, Order* order);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_stop(NativeScene* scene, NativeTables* tables, uint id);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_force(NativeScene* scene, NativeTables* tables, uint id, uint what, double value);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_get_info(NativeScene* scene, NativeTables* tables, uint id, AgentInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern UIntPtr riposte_clock_size();

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_clock_init(void* memory, UIntPtr size, NativeTables* tables, long startTime, NativeClock** clock);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_clock_press(NativeClock* clock, long time, uint input);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_clock_release(NativeClock* clock, long time, uint input);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_clock_set_stick(NativeClock* clock, long time, double x, double y, double referenceYaw);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_clock_pause(NativeClock* clock, long time);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_clock_resume(NativeClock* clock, long time);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint riposte_clock_ticks_due(NativeClock* clock, long now);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_clock_feed(NativeClock* clock, NativeFighter* fighter, NativeTables* tables, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_body(NativeFighter* fighter, NativeTables* tables, Body* body);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_option(NativeFighter* fighter, NativeTables* tables, uint option, uint isOn);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_faction(NativeFighter* fighter, NativeTables* tables, uint faction);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_health(NativeFighter* fighter, NativeTables* tables, uint health, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_revive(NativeFighter* fighter, NativeTables* tables, uint health, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_damage_scale(NativeFighter* fighter, NativeTables* tables, double scale);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_stun(NativeFighter* fighter, NativeTables* tables, uint ticks, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_target(NativeFighter* fighter, NativeTables* tables, uint mode, uint target);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_warp(NativeFighter* fighter, NativeTables* tables, NativeScene* scene, double rootMotionLeft, Warp* warp);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_effect_init(NativeEffect* effect);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_apply_effect(NativeFighter* fighter, NativeTables* tables, NativeScene* scene, NativeEffect* effect, NativeEventList* events, uint* applied);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_grant_tag(NativeFighter* fighter, NativeTables* tables, uint tag, uint ticks, uint source, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_max_health(NativeFighter* fighter, NativeTables* tables, uint maximum);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_set_max_resource(NativeFighter* fighter, NativeTables* tables, uint resource, uint maximum);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_status(NativeFighter* fighter, NativeTables* tables, uint status, StatusInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_case(NativeTables* tables, uint moveset, uint move, uint hit, uint place, CaseInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern UIntPtr riposte_tracer_size();

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tracer_init(void* memory, UIntPtr size, NativeTables* tables, NativeTracer** tracer);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tracer_finish(NativeFighter* fighter, NativeTables* tables, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern UIntPtr riposte_verdict_text(Verdict* verdict, byte* text, UIntPtr size);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_next_moves(NativeFighter* fighter, NativeTables* tables, NativeScene* scene, NextMove* moves, uint capacity, uint* count);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_window(NativeTables* tables, uint moveset, uint move, uint index, WindowInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_cost(NativeTables* tables, uint moveset, uint move, uint index, CostInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_hitbox(NativeFighter* fighter, NativeTables* tables, uint move, uint hit, HitboxInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_blade_pose(NativeFighter* fighter, NativeTables* tables, uint move, uint hit, uint pose, Point* @base, Point* tip);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_property(NativeTables* tables, uint properties, byte* name, uint item, Property* property);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern UIntPtr riposte_recorder_size(NativeTables* tables, NativeRecorderOptions* options);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_recorder_init(void* memory, UIntPtr size, NativeTables* tables, NativeRecorderOptions* options, NativeRecorder** recorder);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_recorder_add_events(NativeRecorder* recorder, NativeTables* tables, CombatEvent* events, uint count);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_recorder_end_tick(NativeRecorder* recorder, NativeTables* tables, NativeScene* scene);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_recorder_read(NativeRecorder* recorder, void** bytes, UIntPtr* size);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_snapshot(NativeFighter* fighter, NativeTables* tables, void* snapshot, UIntPtr size);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_restore(NativeFighter* fighter, NativeTables* tables, void* snapshot, UIntPtr size);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_hash(NativeFighter* fighter, NativeTables* tables, ulong* hash);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_report_move(NativeFighter* fighter, NativeTables* tables, NativeEventList* events);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern ulong riposte_event_key(CombatEvent* @event);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_migrate(NativeFighter* fighter, NativeTables* tables, NativeFighter* old, NativeTables* oldTables, NativeEventList* events, uint* lost);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_save(NativeFighter* fighter, NativeTables* tables, void* bytes, UIntPtr capacity, UIntPtr* size);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_save(NativeWorld* world, NativeTables* tables, uint id, void* bytes, UIntPtr capacity, UIntPtr* size);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_save(NativeWorld* world, NativeTables* tables, void* bytes, UIntPtr capacity, UIntPtr* size);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_save_get_info(void* bytes, UIntPtr size, SaveInfo* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_load(NativeFighter* fighter, NativeTables* tables, void* bytes, UIntPtr size, NativeLoadOptions* options);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_agent_load(NativeWorld* world, NativeTables* tables, void* bytes, UIntPtr size, NativeLoadOptions* options);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_world_load(NativeWorld* world, NativeTables* tables, void* bytes, UIntPtr size, NativeLoadOptions* options);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_hurtbox(NativeFighter* fighter, NativeTables* tables, uint hurtbox, Hurtbox* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_projectile(NativeFighter* fighter, NativeTables* tables, uint index, Projectile* info);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_find_by_projectiles(NativeFighter* fighter, NativeTables* tables, NativeScene* scene, NativeContactList* contacts);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_tables_get_projectile(NativeTables* tables, uint moveset, uint move, uint hit, ProjectileRules* rules);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_get_physics(NativeFighter* fighter, NativeTables* tables, BodyPhysics* physics);

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern Status riposte_fighter_report_wall(NativeFighter* fighter, NativeTables* tables, NativeEventList* events);
    }
}
