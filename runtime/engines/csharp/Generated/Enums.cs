// Written by scripts/bindings/generate.py. Do not edit.
using System;

namespace Riposte
{
    [CName("RIPOSTE_")]
    public enum Status : uint
    {
        Ok = 0,
        InvalidArgument = 1,
        NotFound = 2,
        MemoryTooSmall = 3,
        EventsFull = 4,
        ListFull = 5,
        WrongTables = 6,
        TablesBadMagic = 7,
        TablesBadSize = 8,
        TablesTooNew = 9,
        TablesBadChecksum = 10,
        TablesBadSection = 11,
        TablesBadRecord = 12,
        BadSnapshot = 13,
        Dead = 14,
        BadSave = 15,
        SaveTooNew = 16,
        Asleep = 17,
        IdInUse = 18,
        TicksLost = 19,
    }

    [CName("RIPOSTE_EVENT_")]
    public enum EventKind : uint
    {
        MoveStarted = 1,
        MoveEnded = 2,
        WindowOpened = 3,
        WindowClosed = 4,
        HitOpened = 5,
        HitClosed = 6,
        Cue = 7,
        PlayRateChanged = 8,
        HitStopStarted = 9,
        HitStopEnded = 10,
        InputEvicted = 11,
        CooldownDropped = 12,
        PressVerdict = 13,
        ContactMade = 14,
        ContactTaken = 15,
        StunStarted = 16,
        StunEnded = 17,
        Died = 18,
        TargetChanged = 19,
        WarpStarted = 20,
        WarpEnded = 21,
        TagGranted = 22,
        TagExpired = 23,
        Seized = 24,
        Released = 25,
        TokensGranted = 26,
        TokensReturned = 27,
        RequestRedirected = 28,
        StrategyRefused = 29,
        AttackBegan = 30,
        OrderEnded = 31,
        ResponseSetOff = 32,
        ResponseBegan = 33,
        ResponseDropped = 34,
        PhaseChanged = 35,
        Damaged = 36,
        Healed = 37,
        StatusStarted = 38,
        StatusEnded = 39,
        GrantRefused = 40,
        MeterFull = 41,
        MeterEmpty = 42,
        CaseApplied = 43,
        ContactMissed = 44,
        Pushed = 45,
        HitWall = 46,
        Landed = 47,
        ProjectileLaunched = 48,
        ProjectileEnded = 49,
        AllyTouched = 50,
        Escaped = 51,
    }

    [CName("RIPOSTE_PUSH_")]
    [Flags]
    public enum PushFlags : uint
    {
        Launch = 1,
        Slam = 2,
        Knockback = 4,
    }

    [CName("RIPOSTE_PROJECTILE_")]
    public enum ProjectileEnding : uint
    {
        RanOut = 1,
        Spent = 2,
        HitWall = 3,
        HitGround = 4,
        Clashed = 5,
        Replaced = 6,
        Despawned = 7,
    }

    [CName("RIPOSTE_ESCAPED_BY_")]
    public enum Escape : uint
    {
        Press = 0,
        Chance = 1,
        Clash = 2,
    }

    [CName("RIPOSTE_EXPIRED_")]
    public enum Expiry : uint
    {
        RanOut = 0,
        Cleared = 1,
        ByImmunity = 2,
    }

    [CName("RIPOSTE_FROM_")]
    public enum EffectOrigin : uint
    {
        Game = 0,
        Move = 1,
        Contact = 2,
        Status = 3,
        Meter = 4,
        Throw = 5,
    }

    [CName("RIPOSTE_DROPPED_")]
    public enum ResponseDropped : uint
    {
        ByChance = 0,
        Busy = 1,
        Stunned = 2,
        Died = 3,
        Retargeted = 4,
        NoBranch = 5,
        NoTokens = 6,
        Stopped = 7,
    }

    [CName("RIPOSTE_STARTED_BY_")]
    public enum StartedBy : uint
    {
        Entry = 0,
        Branch = 1,
        Anywhere = 2,
        Next = 3,
        Host = 4,
        Approach = 5,
        Reaction = 6,
        Migration = 7,
        Tactics = 8,
        Landing = 9,
    }

    [CName("RIPOSTE_ENDED_")]
    public enum Ended : uint
    {
        Finished = 0,
        ByBranch = 1,
        ByHost = 2,
        ByContact = 3,
        ByMigration = 4,
        ByLanding = 5,
        ByEscape = 6,
    }

    [CName("RIPOSTE_OUTCOME_")]
    public enum Outcome : uint
    {
        Hit = 1,
        Block = 2,
        Parried = 4,
    }

    [CName("RIPOSTE_CONTACT_")]
    [Flags]
    public enum ContactFlags : uint
    {
        Late = 1,
        Armored = 2,
        PoiseBroken = 4,
        GuardBroken = 8,
        Lethal = 16,
    }

    [CName("RIPOSTE_STRATEGY_")]
    public enum Strategy : uint
    {
        Solo = 0,
        Cooperative = 1,
        TimedTierOne = 2,
        TimedTierTwo = 3,
    }

    [CName("RIPOSTE_ROLE_")]
    [Flags]
    public enum Roles : uint
    {
        Leader = 1,
        Support = 2,
        StandIn = 4,
        Forced = 8,
        Opening = 16,
    }

    [CName("RIPOSTE_REFUSED_")]
    public enum Refusal : uint
    {
        NoAlly = 1,
        OffScreen = 2,
        NoMove = 3,
        NoTokens = 4,
        NoWay = 5,
    }

    [CName("RIPOSTE_RETURNED_")]
    public enum Returned : uint
    {
        Finished = 0,
        Aborted = 1,
        Stunned = 2,
        Retargeted = 3,
        Despawned = 4,
        Died = 5,
        TargetLost = 6,
        Expired = 7,
        Revoked = 8,
        PartnerLost = 9,
        TimedOut = 10,
        NoWay = 11,
        Unplayable = 12,
        Migrated = 13,
        TestFailed = 14,
        Responded = 15,
        PhaseChanged = 16,
        Slept = 17,
    }

    [CName("RIPOSTE_ORDER_ENDED_")]
    public enum OrderEnded : uint
    {
        Done = 0,
        Stopped = 1,
        TargetLost = 2,
        GaveUp = 3,
        Aggravated = 4,
        Died = 5,
        Responded = 6,
    }

    [CName("RIPOSTE_STAGE_")]
    public enum TickStage : uint
    {
        Call = 0,
        Think = 1,
        Step = 2,
        Resolve = 3,
    }

    [CName("RIPOSTE_KIND_")]
    public enum Kind : uint
    {
        Input = 0,
        Tag = 1,
        Resource = 2,
        Weapon = 3,
        Skeleton = 4,
        Moveset = 5,
        Archetype = 6,
        Faction = 7,
        Tactics = 8,
        DamageType = 9,
        Status = 10,
        Move = 11,
        Attack = 12,
        Response = 13,
    }

    [CName("RIPOSTE_PAIRING_")]
    public enum Pairing : uint
    {
        Single = 0,
        Paired = 1,
        Swapped = 2,
        Incompatible = 3,
    }

    [CName("RIPOSTE_DRAW_")]
    public enum DrawPurpose : uint
    {
        Blade = 1,
        Reach = 2,
        Aim = 3,
        Search = 4,
        WarpGoal = 5,
        Ring = 6,
        RawPoint = 7,
        RepairedPoint = 8,
        Route = 9,
        Prediction = 10,
        Redirect = 11,
        Box = 12,
        Hurtbox = 13,
        Projectile = 14,
        Push = 15,
    }

    [CName("RIPOSTE_RESULT_")]
    public enum ContactResult : uint
    {
        Pending = 0,
        Hit = 1,
        Block = 2,
        Parried = 4,
        Invulnerable = 257,
        Filtered = 258,
        Repeated = 259,
        Spent = 260,
        Stale = 261,
        NoRoom = 262,
        Stopped = 263,
        Ally = 264,
    }

    [CName("RIPOSTE_ACTIVITY_")]
    public enum Activity : uint
    {
        Idle = 0,
        Moving = 1,
        Strafing = 2,
        Positioning = 3,
        Chasing = 4,
        Closing = 5,
        Attacking = 6,
        Dead = 7,
        Responding = 8,
    }

    [CName("RIPOSTE_AGENT_")]
    [Flags]
    public enum AgentOptions : uint
    {
        Autonomous = 4,
        Player = 8,
    }

    [CName("RIPOSTE_ANSWER_")]
    public enum AnswerKind : uint
    {
        Granted = 0,
        Denied = 1,
        Redirected = 2,
    }

    [CName("RIPOSTE_DENIED_")]
    public enum Denial : uint
    {
        Unable = 1,
        NoTarget = 2,
        NoAttack = 3,
        TooCostly = 4,
        CoolingDown = 5,
        Executing = 6,
        Reserved = 7,
        TooSoon = 8,
        Engaged = 9,
        NoTokens = 10,
        KindFull = 11,
    }

    [CName("RIPOSTE_STYLE_")]
    public enum PlaceStyle : uint
    {
        Strafe = 0,
        MaintainRing = 1,
        Flank = 2,
        CircleStrafe = 3,
        Cover = 5,
    }

    [CName("RIPOSTE_ORDER_")]
    public enum OrderKind : uint
    {
        Strafe = 0,
        MaintainRing = 1,
        Flank = 2,
        CircleStrafe = 3,
        Attack = 4,
        Move = 5,
    }

    [CName("RIPOSTE_FORCE_")]
    public enum Forced : uint
    {
        Strategy = 0,
        Attack = 1,
        StrafeDirection = 2,
        StrafeAngle = 3,
        StrafeDistance = 4,
        StrafeCount = 5,
    }

    [CName("RIPOSTE_STRAFE_")]
    public enum StrafeDirection : uint
    {
        Toward = 0,
        Away = 1,
        Left = 2,
        Right = 3,
    }

    [CName("RIPOSTE_OPTION_")]
    [Flags]
    public enum FighterOptions : uint
    {
        Unattackable = 1,
        SelfMoving = 2,
        Immortal = 16,
        OwnContacts = 32,
        Airborne = 64,
        Walks = 128,
    }

    [CName("RIPOSTE_TARGET_")]
    public enum TargetMode : uint
    {
        Free = 0,
        Locked = 1,
        Assigned = 2,
    }

    [CName("RIPOSTE_VERDICT_")]
    public enum VerdictKind : uint
    {
        Fired = 0,
        TooEarly = 1,
        TooLate = 2,
        MissingTag = 3,
        Blocked = 4,
        CannotPay = 5,
        CoolingDown = 6,
        WrongOutcome = 7,
        Lost = 8,
        NoBranch = 9,
        Flushed = 10,
        Evicted = 11,
    }

    [CName("RIPOSTE_CAUSE_")]
    public enum Cause : uint
    {
        None = 0,
        Window = 1,
        MoveEnd = 2,
        Stun = 3,
        Held = 4,
        Direction = 5,
        Motion = 6,
        Chord = 7,
        Tag = 8,
        TargetTag = 9,
        NoTarget = 10,
        TargetTooNear = 11,
        TargetTooFar = 12,
        TargetHealth = 13,
        TargetSkeleton = 14,
        Resource = 15,
        Cooldown = 16,
        Outcome = 17,
        Branch = 18,
        Interrupt = 19,
        Unused = 20,
        Dead = 21,
        Stopped = 22,
        HeldFast = 23,
        TargetCutOff = 24,
        HealthTooHigh = 25,
        HealthTooLow = 26,
        TargetHealthTooLow = 27,
        TargetResource = 28,
        TargetBearing = 29,
        TargetAspect = 30,
        TargetTooHigh = 31,
        TargetTooLow = 32,
        Escape = 33,
    }

    [CName("RIPOSTE_TRIGGER_")]
    public enum TriggerKind : uint
    {
        Press = 0,
        Release = 1,
        Hold = 2,
        Down = 3,
        Up = 4,
        Automatic = 5,
    }

    [CName("RIPOSTE_DIRECTION_")]
    [Flags]
    public enum Directions : uint
    {
        Forward = 1,
        ForwardRight = 2,
        Right = 4,
        BackRight = 8,
        Back = 16,
        BackLeft = 32,
        Left = 64,
        ForwardLeft = 128,
        Neutral = 256,
        Any = 511,
    }

    [CName("RIPOSTE_HITBOX_")]
    public enum HitboxKind : uint
    {
        Arc = 0,
        Box = 1,
        Path = 2,
        Projectile = 3,
    }

    [CName("RIPOSTE_PROPERTY_")]
    public enum PropertyKind : uint
    {
        Boolean = 0,
        Integer = 1,
        Number = 2,
        Text = 3,
    }

    [CName("RIPOSTE_LOST_")]
    [Flags]
    public enum Losses : uint
    {
        Move = 1,
        Loadout = 2,
        Input = 4,
        Tag = 8,
        Resource = 16,
        Cooldown = 32,
        Archetype = 64,
        Faction = 128,
        Tactics = 256,
        Status = 512,
        Projectile = 1024,
        Attack = 2048,
    }

    [CName("RIPOSTE_SAVED_")]
    public enum SaveKind : uint
    {
        Fighter = 1,
        Agent = 2,
        World = 3,
    }
}
