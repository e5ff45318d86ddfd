#pragma once

#include <deque>

#include "RiposteHost/ClipClock.h"
#include "RiposteHost/HostTags.h"
#include "RiposteHost/Motion.h"
#include "RiposteHost/Stage.h"
#include "RiposteHost/Travel.h"

namespace RiposteHost
{

class FFighter;

/** The engine's side of a fighter. All but ReadPose may call the arena, and add or remove any fighter. */
class IFighterHost
{
public:
	virtual ~IFighterHost() = default;
	virtual FBodyPose ReadPose() = 0;
	/** The time to exchange tags: before a frame's first tick, and after each. */
	virtual void Sync() = 0;
	virtual void OnEvent(const riposte_event& Event) = 0;
	/** Once a frame, before bodies move and animate: show the clip and the warp, and follow the intent and the drive.
	 */
	virtual void Present(FFighter& Fighter, double Seconds) = 0;
};

/** How the last few orders, or grants, ended. They end in the order in which they began, so a count names one. */
class FEndings
{
public:
	uint32_t Count() const { return Ended; }
	void Add(uint32_t Reason) { Reasons[Ended++ % Reasons.size()] = Reason; }

	/** Nothing while it runs, and RIPOSTE_NONE once it is forgotten. */
	std::optional<uint32_t> Of(uint32_t Number) const
	{
		if (Number >= Ended)
		{
			return std::nullopt;
		}
		return Ended - Number > Reasons.size() ? RIPOSTE_NONE : Reasons[Number % Reasons.size()];
	}

private:
	std::array<uint32_t, 8> Reasons{};
	uint32_t Ended = 0;
};

/** One fighter of an arena. Once it has been removed, its calls are refused. */
class FFighter
{
public:
	FFighter(std::shared_ptr<FStage> InStage, uint32_t InId) : Id(InId), Stage(std::move(InStage)) {}

	/** Use what these two give for one call, and do not keep it. Events are delivered by the arena's next Advance. */
	riposte::World& World()
	{
		Stage->Collect();
		return Stage->World;
	}
	riposte::FighterView View() { return World().fighter(Id); }

	const riposte::Tables& Tables() const { return Stage->Bake->Tables; }
	riposte_fighter_info Info() const { return Stage->World.fighter(Id).info(); }

	/** The weapon that a hand shows, or RIPOSTE_NONE. */
	uint32_t WeaponIn(uint32_t Hand) const
	{
		const riposte_fighter_info Now = Info();
		if (Now.pairing == RIPOSTE_PAIRING_SWAPPED)
		{
			return Hand == 0 ? Now.off_hand : Now.weapon;
		}
		return Hand == 0 ? Now.weapon : Now.pairing == RIPOSTE_PAIRING_PAIRED ? Now.off_hand : RIPOSTE_NONE;
	}

	riposte_physics Physics() const { return Stage->World.fighter(Id).physics(); }

	/** Whether it goes through other fighters now. A project without collision leaves all of that to the game. */
	bool Passes() const
	{
		const riposte_physics Now = Physics();
		return Now.bodies_collide != 0 && Now.is_solid == 0;
	}

	/** Those that the runtime flies, as of the last tick. */
	std::vector<riposte_projectile> Projectiles() const
	{
		std::vector<riposte_projectile> Found;
		const riposte::FighterView Own = Stage->World.fighter(Id);
		for (uint32_t Index = 0; const std::optional<riposte_projectile> Each = Own.projectile(Index); ++Index)
		{
			Found.push_back(*Each);
		}
		return Found;
	}

	/** Call it once in each Present, even where the result is not used. */
	FBodyDrive TakeDrive(const FFall& Fall, double Seconds)
	{
		Stage->Collect();
		const FBodyDrive Drive = Motion.Drive(Fall, Physics(), bIsAsleep, Seconds, Seconds * Tables().info().tick_rate);
		if (Pose.bFollowsDrive)
		{
			// The ticks have counted this already, so it is no part of the way from one frame's pose to the next.
			Pose = Shifted(Pose, {Drive.Slide, Drive.Turn});
			FrameEnd = Shifted(FrameEnd, {Drive.Slide, Drive.Turn});
		}
		return Drive;
	}

	/** Whether the drive has the running move's travel. Its animation's root motion must then be left out. */
	bool IsCarried() const { return TravelsByTables() && Travel.HasAny(); }

	bool IsAsleep() const { return bIsAsleep; }
	/** No time passes for a sleeper, and nothing meets it. */
	void SetAsleep(bool bSleeps)
	{
		if ((bSleeps ? World().sleep(Id) : World().wake(Id)) == RIPOSTE_OK)
		{
			Clip.bIsAsleep = bIsAsleep = bSleeps;
			Intent = {};
		}
	}

	/** The branches whose windows have not passed, and then what comes once the move ends. */
	std::vector<riposte_next_move> NextMoves()
	{
		std::vector<riposte_next_move> Moves(16);
		while (View().next_moves(Moves, Stage->World.scene()).size() == Moves.size())
		{
			Moves.resize(2 * Moves.size());
		}
		Moves.resize(View().next_moves(Moves, Stage->World.scene()).size());
		return Moves;
	}

	/** Whether its presses get verdicts. */
	void SetTraced(bool bIsOn) { Stage->Tracers.Set(World(), Tables(), Id, bIsOn && Host != nullptr); }
	/** The last few as sentences, oldest first. */
	const std::deque<std::string>& Verdicts() const { return LastVerdicts; }

	bool SetHostTags(const std::set<uint32_t>& Wanted) { return HostTags.Set(View(), Wanted); }
	std::vector<uint32_t> OwnTags() { return HostTags.Own(View(), Tables()); }

	/** A contact that the game found. One bad vector would make the runtime refuse the whole tick's contacts. */
	bool AddContact(const riposte_contact& Contact)
	{
		const bool bIsSound = (Contact.has_origin == 0 || IsSound(Contact.origin)) && IsSound(Contact.direction);
		if (bIsSound)
		{
			Stage->Contacts.push_back(Contact);
		}
		return bIsSound;
	}

	/** Gives the order's number, or RIPOSTE_NONE where it was refused. */
	uint32_t GiveOrder(uint32_t Kind, uint32_t Target, const riposte_vector& Point = {}, bool bQueued = false)
	{
		// An abandoned order may never end, so nothing can queue behind it.
		const bool bWaits = bQueued && !bStopsWhenFree;
		const riposte_status Status = Kind == RIPOSTE_ORDER_MOVE ? World().order_move(Id, Point, bWaits)
		                                                         : World().order(Id, Kind, Target, bWaits);
		if (Status != RIPOSTE_OK)
		{
			return RIPOSTE_NONE;
		}
		bStopsWhenFree = false;
		return OrdersGiven++;
	}

	/** The runtime's stop also returns tokens, so a fighter that holds some is stopped once it is done with them. */
	void AbandonOrder(uint32_t Number)
	{
		if (Number == RIPOSTE_NONE || Number + 1 != OrdersGiven || OrderEndings().Of(Number))
		{
			return;
		}
		bStopsWhenFree = true;
		StopIfFree();
	}

	const FEndings& OrderEndings()
	{
		Stage->Collect();
		return Orders;
	}
	const FEndings& GrantEndings()
	{
		Stage->Collect();
		return Grants;
	}

	/** Loading a fight changes it, and so does streaming. */
	uint32_t Id;
	/** What a save knows it by. */
	std::string Name;
	FClipClock Clip;
	FWarpTarget Warp;
	riposte_intent Intent{};
	/** A yaw that the host takes, and turns to at once: an execution's victim faces its performer. */
	std::optional<double> SnapYaw;
	/** Where a loaded fight has its body, for the host to take. */
	std::optional<FBodyPose> SnapPose;

private:
	friend class FArena;
	friend class FSaves;

	bool TravelsByTables() const { return Pose.bFollowsDrive && Pose.bTravelsByTables; }

	void Observe(const riposte_event& Event)
	{
		Clip.Apply(Event, Info().health == 0);
		Warp.Apply(Event);
		Motion.Apply(Event, Physics());
		FollowMove(Event);
		if (Event.verdict != nullptr)
		{
			constexpr std::size_t Kept = 8;
			LastVerdicts.push_back(riposte::verdict_text(*Event.verdict));
			if (LastVerdicts.size() > Kept)
			{
				LastVerdicts.pop_front();
			}
		}
		if (Event.type == RIPOSTE_EVENT_ORDER_ENDED)
		{
			Orders.Add(Event.detail);
		}
		if (Event.type == RIPOSTE_EVENT_TOKENS_RETURNED)
		{
			Grants.Add(Event.detail);
		}
	}

	void FollowMove(const riposte_event& Event)
	{
		if (Event.type == RIPOSTE_EVENT_MOVE_STARTED)
		{
			const riposte_fighter_info Now = Info();
			Travel.Start(Event, Stage->Rehearsal(Now, Event.move));
			// The engine's braking would add to the move's travel.
			if (TravelsByTables() && Now.can_walk == 0 && Now.is_airborne == 0)
			{
				Motion.Halt();
			}
		}
		else if (Event.type == RIPOSTE_EVENT_WARP_STARTED)
		{
			Travel.StartWarp(Event);
			Warp.EndSeconds = Travel.WarpEnd();
		}
		else if (Event.type == RIPOSTE_EVENT_MOVE_ENDED)
		{
			if (const FStride Rest = Travel.End(Event, Placed().Yaw); TravelsByTables() && LengthOf(Rest.Way) > 0)
			{
				Motion.Owe(Rest);
			}
		}
	}

	/** Where the ticks have it, which the engine's body may have yet to reach. */
	FBodyPose Placed() const { return Pose.bFollowsDrive ? Shifted(Pose, Motion.OwedStride()) : Pose; }

	riposte_body Body() const
	{
		const FBodyPose Now = Placed();
		return {0, Now.bTeleported ? 1U : 0U, Now.Feet, Now.Yaw, Now.Radius, Now.Height};
	}

	void Place()
	{
		View().set_option(RIPOSTE_OPTION_AIRBORNE, Motion.IsAirborne(Pose));
		View().set_body(Body());
	}

	/** The others do not see the result until the next Place, so none gains by its turn. */
	void Carry()
	{
		if (TravelsByTables() && Travel.IsDue(Info().frame))
		{
			View().set_body(Body());
			Motion.Owe(Travel.Take(View(), Stage->World.scene()));
		}
	}

	std::set<uint32_t> LiftHostTags()
	{
		std::set<uint32_t> Held = HostTags.Held();
		SetHostTags({});
		return Held;
	}

	FBodyMotion::FSaved SavedMotion() const { return Motion.Save(Pose); }

	/** Before a load: the host hears the end of its orders, move, tokens and projectiles. */
	void WindUp()
	{
		World().wake(Id);
		World().stop(Id);
		View().interrupt();
		World().sleep(Id);
		SetTraced(false);
		HostTags = FHostTags();
	}

	void TakeSavedPlace()
	{
		const riposte_fighter_info Now = Info();
		Pose.Feet = Now.position;
		Pose.Yaw = Now.yaw;
		Pose.Blades = {};
		Pose.bIsAirborne = Now.is_airborne != 0;
		SnapPose = FrameStart = FrameEnd = Pose;
	}

	/** After a load: the host hears the start of its move and projectiles. */
	void Resume(const FBodyMotion::FSaved& SavedPush)
	{
		const uint32_t Serial = Clip.Serial;
		Clip = FClipClock();
		Clip.Serial = Serial;
		Clip.bIsAsleep = bIsAsleep;
		Intent = {};
		SnapYaw.reset();
		OrdersGiven = Orders.Count() + World().agent(Id).value_or(riposte_agent_info{}).orders;
		View().report_move();
		Stage->Collect();
		Motion.Load(SavedPush);
		for (const riposte_projectile& Each : Projectiles())
		{
			Stage->Report(LaunchOf(Each));
		}
	}

	riposte_event LaunchOf(const riposte_projectile& Projectile) const
	{
		riposte_event Event{};
		Event.type = RIPOSTE_EVENT_PROJECTILE_LAUNCHED;
		Event.tick = Info().tick;
		Event.fighter = Id;
		Event.move = Event.other = RIPOSTE_NONE;
		Event.move_name = Event.clip = Event.section = Event.slot = Event.split_bone = "";
		Event.name = Tables().move(Projectile.moveset, Projectile.move).value_or(riposte_move_info{}).name;
		Event.index = Projectile.hit;
		Event.projectile = Projectile.number;
		Event.asset = Projectile.asset;
		Event.goal = Projectile.position;
		Event.velocity = Projectile.velocity;
		return Event;
	}

	void StopIfFree()
	{
		if (!bStopsWhenFree || World().agent(Id).value_or(riposte_agent_info{}).tokens > 0)
		{
			return;
		}
		bStopsWhenFree = false;
		World().stop(Id);
	}

	void Settle()
	{
		StopIfFree();
		if (!TravelsByTables())
		{
			Warp.Update(View(), Stage->World.scene(), Body());
		}
		const riposte_fighter_info Now = Info();
		Clip.Settle(Now.hit_stop > 0, Now.health == 0);
	}

	std::shared_ptr<FStage> Stage;
	/** Null once the fighter has been removed. */
	std::shared_ptr<IFighterHost> Host;
	FBodyPose FrameStart;
	FBodyPose FrameEnd;
	FBodyPose Pose;
	FBodyMotion Motion;
	FTravel Travel;
	std::deque<std::string> LastVerdicts;
	FHostTags HostTags;
	FEndings Orders;
	FEndings Grants;
	uint32_t OrdersGiven = 0;
	bool bStopsWhenFree = false;
	bool bIsAsleep = false;
	/** Since FrameEnd was read. */
	bool bHasLeapt = false;
};

}
