#pragma once

#include <deque>
#include <map>

#include "RiposteHost/Contacts.h"
#include "RiposteHost/Fighter.h"

namespace RiposteHost
{

/** Runs a world at the tables' tick rate, whatever the frame rate. Hosts hear of events only between ticks. */
class FArena
{
public:
	/** Bake must have loaded. */
	FArena(std::shared_ptr<const FBake> Bake, uint32_t InCapacity, uint64_t Seed)
	    : Capacity(InCapacity), Stage(std::make_shared<FStage>(std::move(Bake), InCapacity, Seed))
	{
		Stage->OnReported = [this](const riposte_event& Event) { Take(Event); };
	}
	FArena(const FArena&) = delete;
	FArena& operator=(const FArena&) = delete;
	~FArena()
	{
		while (!Fighters.empty())
		{
			Remove(Fighters.begin()->first);
		}
		Stage->OnReported = nullptr;
	}

	const std::shared_ptr<const FBake>& Bake() const { return Stage->Bake; }
	/** For setting the callbacks. */
	riposte_scene& Scene() { return *Stage->World.scene(); }

	/** Null where the arena is full, or the archetype or the pose is out of range. */
	std::shared_ptr<FFighter> Add(uint32_t Archetype, std::shared_ptr<IFighterHost> Host)
	{
		const FBodyPose Pose = Host->ReadPose();
		const uint32_t Id = Stage->World.spawn(Archetype, Pose.Feet, Pose.Yaw);
		if (Id == RIPOSTE_NONE)
		{
			return nullptr;
		}
		const std::shared_ptr<FFighter> Fighter = std::make_shared<FFighter>(Stage, Id);
		Fighter->Host = std::move(Host);
		Fighter->FrameStart = Fighter->FrameEnd = Fighter->Pose = Pose;
		return Fighters[Id] = Fighter;
	}

	/** Its host hears nothing more. */
	void Remove(uint32_t Id)
	{
		if (const auto Found = Fighters.find(Id); Found != Fighters.end())
		{
			Found->second->World().despawn(Id);
			Dismiss(*Found->second);
		}
	}

	/**
	 * Call it after input, and before bodies move and animate. It steps the frame's first tick, so that a press shows
	 * in its own frame. After a hitch a frame plays a quarter of a second, and drops the rest.
	 */
	void BeginFrame(double Seconds)
	{
		if (bIsAdvancing || !IsSound(Seconds) || Seconds < 0)
		{
			return;
		}
		EndFrame();
		bIsAdvancing = true;
		TicksOwed += (std::min)(Seconds, 0.25) * Stage->Bake->Tables.info().tick_rate;
		FrameTicks = static_cast<uint32_t>(TicksOwed);
		TicksOwed -= FrameTicks;
		ForEachHost(
		    [](FFighter& Fighter, IFighterHost& Host)
		    {
			    Fighter.Pose = Host.ReadPose();
			    Fighter.bHasLeapt = Fighter.bHasLeapt || Fighter.Pose.bTeleported;
		    });
		Publish();
		if (FrameTicks > 0)
		{
			StartTick();
			ForEachAwake([](FFighter& Fighter) { Fighter.Settle(); });
		}
		ForEachHost([Seconds](FFighter& Fighter, IFighterHost& Host) { Host.Present(Fighter, Seconds); });
		bIsAdvancing = false;
	}

	/** Call it once bodies have moved and animated. It finds that tick's contacts, and plays the frame's other ticks.
	 */
	void EndFrame()
	{
		if (bIsAdvancing || FrameTicks == 0)
		{
			return;
		}
		bIsAdvancing = true;
		ReadPoses();
		const uint32_t Ticks = std::exchange(FrameTicks, 0U);
		for (uint32_t Tick = 1; Tick <= Ticks; ++Tick)
		{
			const double Share = static_cast<double>(Tick) / Ticks;
			ForEachAwake([Share](FFighter& Fighter)
			             { Fighter.Pose = PoseBetween(Fighter.FrameStart, Fighter.FrameEnd, Share); });
			if (Tick > 1)
			{
				StartTick();
			}
			FinishTick();
			Publish();
		}
		bIsAdvancing = false;
	}

	/** A whole frame, for a host that has nothing to do in the middle. */
	void Advance(double Seconds)
	{
		BeginFrame(Seconds);
		EndFrame();
	}

	/** Records from the next tick on, in place of any recording that was running. */
	void StartRecording(uint32_t Seconds, riposte::Recorder::Keeps Keeps)
	{
		Recorder.emplace(Stage->Bake->Tables, Capacity, Seconds, Keeps);
	}
	void StopRecording() { Recorder.reset(); }

	/** Bytes for a .rpr file, as riposte::Recorder gives them. They hold until the arena's next call. */
	std::span<const std::byte> ReadRecording() { return Recorder ? Recorder->read() : std::span<const std::byte>(); }

	/** Carries the fight over to rebaked tables, and gives RIPOSTE_LOST_* bits. Nothing from inside a handler. */
	std::optional<uint32_t> Reload(std::shared_ptr<const FBake> Fresh)
	{
		if (bIsAdvancing || Fresh->Tables.status() != RIPOSTE_OK)
		{
			return std::nullopt;
		}
		FinishTick();
		// Hosts give their tags again, by the new numbers, at their next Sync.
		for (const auto& Entry : Fighters)
		{
			Entry.second->SetHostTags({});
		}
		riposte::World Next(Fresh->Tables, Capacity, 0);
		uint32_t Lost = 0;
		if (Next.migrate(Stage->World, &Lost) != RIPOSTE_OK)
		{
			return std::nullopt;
		}
		Retired.push_back(Stage->Bake);
		riposte::World Old = Stage->Replace(std::move(Next), std::move(Fresh));
		for (const auto& Entry : Fighters)
		{
			Resume(Entry.first, Old.fighter(Entry.first).handle(), Retired.back()->Tables);
		}
		return Lost;
	}

private:
	friend class FSaves;

	/** It may destroy the fighter. */
	void Dismiss(FFighter& Fighter)
	{
		Fighter.SetTraced(false);
		Fighter.Host = nullptr;
		const uint32_t Id = Fighter.Id;
		Fighters.erase(Id);
	}

	void Take(const riposte_event& Event)
	{
		if (Recorder)
		{
			Recorder->add(Stage->Bake->Tables, Event);
		}
		const auto Found = Fighters.find(Event.fighter);
		if (Found == Fighters.end())
		{
			return;
		}
		Found->second->Observe(Event);
		if (const auto Performer = Fighters.find(Event.other);
		    Event.type == RIPOSTE_EVENT_SEIZED && Performer != Fighters.end())
		{
			Found->second->SnapYaw = YawOf(Offset(Found->second->Pose.Feet, Performer->second->Pose.Feet));
		}
		// A verdict lies in a tracer, which may be gone by then. The fighter has kept its text.
		Undelivered.emplace_back(Event).verdict = nullptr;
	}

	/** Ends a running move as the old tables had it and starts it again, so that its clip and warp follow. */
	void Resume(uint32_t Id, const riposte_fighter* Before, const riposte::Tables& OldTables)
	{
		const riposte::Tables& Tables = Stage->Bake->Tables;
		const uint32_t Room = Tables.info().event_capacity + OldTables.info().event_capacity;
		std::vector<riposte_event> Events(Room);
		riposte_event_list List = RIPOSTE_EVENT_LIST(Events.data(), Room);
		// Into a spare, since the world's migration has also let go of an agent's held inputs, and this would undo
		// that.
		riposte::Fighter Spare(Tables);
		riposte_fighter_migrate(Spare.handle(), Tables.handle(), Before, OldTables.handle(), &List, nullptr);
		for (uint32_t Index = 0; Index < List.count; ++Index)
		{
			Events[Index].fighter = Id;
			Take(Events[Index]);
		}
	}

	/** A host may remove any fighter, its own too, so this walks a copy and keeps the host alive for the call. */
	template <typename CallType>
	void ForEachHost(CallType Call)
	{
		std::vector<std::shared_ptr<FFighter>> Roster;
		Roster.reserve(Fighters.size());
		for (const auto& Entry : Fighters)
		{
			Roster.push_back(Entry.second);
		}
		for (const std::shared_ptr<FFighter>& Fighter : Roster)
		{
			if (const std::shared_ptr<IFighterHost> Host = Fighter->Host)
			{
				Call(*Fighter, *Host);
			}
		}
	}

	/** The call must not reach a host. */
	template <typename CallType>
	void ForEachAwake(CallType Call)
	{
		for (const auto& Entry : Fighters)
		{
			if (!Entry.second->bIsAsleep)
			{
				Call(*Entry.second);
			}
		}
	}

	void ReadPoses()
	{
		// Further than anything walks or warps in a frame.
		constexpr double Leap = 1000;
		ForEachHost(
		    [](FFighter& Fighter, IFighterHost& Host)
		    {
			    Fighter.FrameStart = std::exchange(Fighter.FrameEnd, Host.ReadPose());
			    if (std::exchange(Fighter.bHasLeapt, false) ||
			        LengthOf(Offset(Fighter.FrameStart.Feet, Fighter.FrameEnd.Feet)) > Leap)
			    {
				    Fighter.FrameEnd.bTeleported = true;
			    }
		    });
	}

	void StartTick()
	{
		const double Seconds = 1.0 / Stage->Bake->Tables.info().tick_rate;
		ForEachAwake(
		    [Seconds](FFighter& Fighter)
		    {
			    Fighter.Place();
			    Fighter.Clip.Step(Seconds);
			    Fighter.Motion.Prepare(Fighter.Info());
		    });
		Stage->World.step([this](const riposte_event& Event) { Take(Event); });
		Stage->Collect();
		for (const riposte_intent& Intent : Stage->World.intents())
		{
			if (const auto Found = Fighters.find(Intent.agent); Found != Fighters.end())
			{
				Found->second->Intent = Intent;
			}
		}
		ForEachAwake([](FFighter& Fighter) { Fighter.Carry(); });
		ForEachAwake([](FFighter& Fighter) { Fighter.Motion.Step(Fighter.Info()); });
		bIsInTick = true;
	}

	/** A save or a reload calls it early, since those must come between ticks. */
	void FinishTick()
	{
		if (!std::exchange(bIsInTick, false))
		{
			return;
		}
		ForEachAwake([](FFighter& Fighter) { Fighter.Place(); });
		ForEachAwake([this](FFighter& Fighter) { GatherContacts(*Stage, Fighter.Id, Fighter.Placed()); });
		ResolveContacts(*Stage);
		// A reaction travels from the tick of the blow that starts it.
		ForEachAwake([](FFighter& Fighter) { Fighter.Carry(); });
		ForEachAwake([](FFighter& Fighter) { Fighter.Place(); });
		if (Recorder)
		{
			Recorder->end_tick(Stage->Bake->Tables, Stage->World.scene());
		}
	}

	void Publish()
	{
		// Handlers cause more events. One that always does must not hang the game, so the rest wait for the next tick.
		for (int Round = 0; Round < 8; ++Round)
		{
			Stage->Collect();
			if (Undelivered.empty())
			{
				break;
			}
			// They stay in the queue until their turn, since a handler that loads a fight changes their ids.
			for (std::size_t Left = Undelivered.size(); Left > 0; --Left)
			{
				const riposte_event Event = Undelivered.front();
				Undelivered.pop_front();
				const auto Found = Fighters.find(Event.fighter);
				if (const std::shared_ptr<IFighterHost> Host = Found == Fighters.end() ? nullptr : Found->second->Host)
				{
					Host->OnEvent(Event);
				}
			}
		}
		ForEachHost([](FFighter&, IFighterHost& Host) { Host.Sync(); });
		Stage->Collect();
		ForEachAwake([](FFighter& Fighter) { Fighter.Carry(); });
		ForEachAwake([](FFighter& Fighter) { Fighter.Settle(); });
	}

	uint32_t Capacity;
	std::shared_ptr<FStage> Stage;
	std::map<uint32_t, std::shared_ptr<FFighter>> Fighters;
	std::deque<riposte_event> Undelivered;
	std::optional<riposte::Recorder> Recorder;
	/** Events point into the tables that made them. */
	std::vector<std::shared_ptr<const FBake>> Retired;
	/** From a half, so that at a frame rate equal to the tick rate, jitter does not give frames none and two. */
	double TicksOwed = 0.5;
	/** Those of the frame that has begun and not ended. */
	uint32_t FrameTicks = 0;
	/** It has been stepped, and its contacts are yet to be found. */
	bool bIsInTick = false;
	bool bIsAdvancing = false;
};

}
