// Saving and loading an arena's fight. A level's actors begin play in any order, so a save knows them by name.
#pragma once

#include "RiposteHost/Arena.h"
#include "RiposteHost/SaveFile.h"

namespace RiposteHost
{

/** Something that a fighter was using, and that the tables no longer have. */
struct FLoss
{
	std::string Fighter;
	riposte_kind Kind = 0;
	std::string Name;
};

struct FLoadReport
{
	/** With any other than RIPOSTE_OK, nothing has changed. */
	riposte_status Result = RIPOSTE_OK;
	std::vector<FLoss> Losses;
	/** In the save and not in the arena, so left out. */
	std::vector<std::string> Absent;
	/** In the arena and not in the save, so kept as they were. */
	std::vector<std::string> Unsaved;
};

class FSaves
{
public:
	static std::vector<std::byte> SaveFight(FArena& Arena)
	{
		Arena.FinishTick();
		// The game's tags are the game's to save. It gives them again, and would otherwise count twice.
		std::map<uint32_t, std::set<uint32_t>> Lifted;
		FSaveFile File;
		for (const auto& Entry : Arena.Fighters)
		{
			Lifted[Entry.first] = Entry.second->LiftHostTags();
			File.Fighters.push_back({Entry.second->Name, Entry.first, Entry.second->SavedMotion()});
		}
		File.World = Arena.Stage->World.save();
		for (const auto& Entry : Arena.Fighters)
		{
			Entry.second->SetHostTags(Lifted[Entry.first]);
		}
		return File.Write();
	}

	/** Fighters take the ids that they were saved with. Each host must then put its body at the fighter's SnapPose. */
	static FLoadReport LoadFight(FArena& Arena, std::span<const std::byte> Bytes,
	                             std::span<const riposte_alias> Aliases)
	{
		FLoadReport Report;
		FSaveFile File;
		riposte::World Next(Arena.Bake()->Tables, Arena.Capacity, 0);
		Report.Result = File.Read(Bytes);
		if (Report.Result != RIPOSTE_OK)
		{
			return Report;
		}
		const riposte::Loaded Loaded = Next.load(File.World, Aliases);
		Report.Result = Loaded.status;
		if (Report.Result != RIPOSTE_OK)
		{
			return Report;
		}
		Arena.FinishTick();
		std::map<uint32_t, FSavedFighter> ByOldId = Match(Arena, File, Loaded, Next, Report);
		for (const auto& Entry : Arena.Fighters)
		{
			if (ByOldId.count(Entry.first) == 0 && !CarryOver(*Entry.second, Next, ByOldId[Entry.first], Report))
			{
				return {RIPOSTE_LIST_FULL, {}, {}, {}};
			}
		}
		Replace(Arena, std::move(Next), ByOldId);
		return Report;
	}

	/** One fighter without its place or its AI's plans, to take to another level. */
	static std::vector<std::byte> SaveFighter(FFighter& Fighter)
	{
		const std::set<uint32_t> Lifted = Fighter.LiftHostTags();
		std::vector<std::byte> Bytes = Fighter.View().save();
		Fighter.SetHostTags(Lifted);
		return Bytes;
	}

	static FLoadReport LoadFighter(FFighter& Fighter, std::span<const std::byte> Bytes,
	                               std::span<const riposte_alias> Aliases)
	{
		// Into a spare first, since the fighter's present move must end only if the save is good.
		FLoadReport Report = ReportOf(riposte::Fighter(Fighter.Tables()).load(Bytes, Aliases), Fighter);
		if (Report.Result != RIPOSTE_OK)
		{
			return Report;
		}
		const bool bWasAsleep = Fighter.IsAsleep();
		Fighter.WindUp();
		Fighter.View().load(Bytes, Aliases);
		// The id of its target was another level's.
		Fighter.View().set_target(RIPOSTE_TARGET_FREE);
		Fighter.SetAsleep(bWasAsleep);
		Fighter.Resume({});
		Fighter.Place();
		return Report;
	}

	/** Saves a fighter with its place and its AI, and removes it. Its id stays reserved. Empty for an unknown id. */
	static std::vector<std::byte> StreamOut(FArena& Arena, uint32_t Id)
	{
		const auto Found = Arena.Fighters.find(Id);
		if (Found == Arena.Fighters.end())
		{
			return {};
		}
		const std::shared_ptr<FFighter> Fighter = Found->second;
		Arena.FinishTick();
		Fighter->LiftHostTags();
		Fighter->SetAsleep(true);
		const FSaveFile File{{{Fighter->Name, Id, Fighter->SavedMotion()}}, Fighter->World().save_agent(Id)};
		Fighter->World().unload(Id);
		Arena.Stage->Collect();
		Arena.Dismiss(*Fighter);
		// The id will come back, and neither this object nor its undelivered events may then pass for its new owner's.
		Renumber(Arena, *Fighter, RIPOSTE_NONE);
		return File.Write();
	}

	/** A fighter of the arena becomes the one that was streamed out, and takes its id. Its host must take SnapPose. */
	static FLoadReport StreamIn(FArena& Arena, FFighter& Fighter, std::span<const std::byte> Bytes,
	                            std::span<const riposte_alias> Aliases)
	{
		FSaveFile File;
		if (const riposte_status Status = Fighter.Host ? ReadStreamed(Bytes, File) : RIPOSTE_NOT_FOUND;
		    Status != RIPOSTE_OK)
		{
			return {Status, {}, {}, {}};
		}
		Arena.FinishTick();
		FLoadReport Report = ReportOf(Fighter.World().load_agent(File.World, Aliases), Fighter);
		if (Report.Result != RIPOSTE_OK)
		{
			return Report;
		}
		const FSavedFighter& Saved = File.Fighters.front();
		Fighter.WindUp();
		Fighter.World().despawn(Fighter.Id);
		Arena.Stage->Collect();
		Arena.Fighters[Saved.Id] = Arena.Fighters[Fighter.Id];
		Arena.Fighters.erase(Fighter.Id);
		Renumber(Arena, Fighter, Saved.Id);
		Fighter.bIsAsleep = false;
		Fighter.TakeSavedPlace();
		Fighter.Resume(Saved.Motion);
		return Report;
	}

	/** Frees the place of one that was streamed out and will not return. It does nothing to one that has returned. */
	static void ForgetStreamed(FArena& Arena, std::span<const std::byte> Bytes)
	{
		if (FSaveFile File; ReadStreamed(Bytes, File) == RIPOSTE_OK && Arena.Fighters.count(File.Fighters[0].Id) == 0)
		{
			Arena.Stage->Collect();
			Arena.Stage->World.despawn(File.Fighters[0].Id);
		}
	}

private:
	static FLoadReport ReportOf(const riposte::Loaded& Loaded, const FFighter& Fighter)
	{
		FLoadReport Report;
		Report.Result = Loaded.status;
		for (const riposte_loss& Loss : Loaded.losses)
		{
			Report.Losses.push_back({Fighter.Name, Loss.kind, Loss.name});
		}
		return Report;
	}

	/** A fight of one fighter has the same outer form, so the runtime's part must say whose it is. */
	static riposte_status ReadStreamed(std::span<const std::byte> Bytes, FSaveFile& File)
	{
		if (const riposte_status Status = File.Read(Bytes); Status != RIPOSTE_OK)
		{
			return Status;
		}
		riposte_save_info Info{sizeof(riposte_save_info), 0, 0, 0};
		if (const riposte_status Status = riposte_save_get_info(File.World.data(), File.World.size(), &Info);
		    Status != RIPOSTE_OK)
		{
			return Status;
		}
		return File.Fighters.size() == 1 && File.Fighters[0].Id == Info.id ? RIPOSTE_OK : RIPOSTE_BAD_SAVE;
	}

	static void Renumber(FArena& Arena, FFighter& Fighter, uint32_t Id)
	{
		for (riposte_event& Event : Arena.Undelivered)
		{
			Event.fighter = Event.fighter == Fighter.Id ? Id : Event.fighter;
			Event.other = Event.other == Fighter.Id ? Id : Event.other;
		}
		Fighter.Id = Id;
	}

	static std::map<uint32_t, FSavedFighter> Match(const FArena& Arena, const FSaveFile& File,
	                                               const riposte::Loaded& Loaded, riposte::World& Next,
	                                               FLoadReport& Report)
	{
		std::multimap<std::string, uint32_t> Waiting;
		for (const auto& Entry : Arena.Fighters)
		{
			Waiting.emplace(Entry.second->Name, Entry.first);
		}
		std::map<uint32_t, FSavedFighter> ByOldId;
		std::map<uint32_t, std::string> Names;
		for (const FSavedFighter& Saved : File.Fighters)
		{
			Names[Saved.Id] = Saved.Name;
			const auto Found = Waiting.lower_bound(Saved.Name);
			if (Found == Waiting.end() || Found->first != Saved.Name)
			{
				Report.Absent.push_back(Saved.Name);
				Next.despawn(Saved.Id);
				continue;
			}
			ByOldId[Found->second] = Saved;
			Waiting.erase(Found);
		}
		for (const riposte_loss& Loss : Loaded.losses)
		{
			Report.Losses.push_back({Names[Loss.fighter], Loss.kind, Loss.name});
		}
		return ByOldId;
	}

	static bool CarryOver(FFighter& Fighter, riposte::World& Next, FSavedFighter& Kept, FLoadReport& Report)
	{
		Kept = {Fighter.Name, Next.spawn(RIPOSTE_DEFAULT_ARCHETYPE, {}), Fighter.SavedMotion()};
		Report.Unsaved.push_back(Fighter.Name);
		Next.fighter(Kept.Id).load(SaveFighter(Fighter));
		Next.fighter(Kept.Id).set_target(RIPOSTE_TARGET_FREE);
		if (const std::optional<riposte_agent_info> Agent = Fighter.World().agent(Fighter.Id))
		{
			Next.set_tactics(Kept.Id, Agent->tactics);
		}
		if (Fighter.IsAsleep())
		{
			Next.sleep(Kept.Id);
		}
		return Kept.Id != RIPOSTE_NONE;
	}

	static void Replace(FArena& Arena, riposte::World Next, const std::map<uint32_t, FSavedFighter>& ByOldId)
	{
		for (const auto& Entry : Arena.Fighters)
		{
			Entry.second->WindUp();
		}
		Arena.Stage->Contacts.clear();
		Arena.Stage->Replace(std::move(Next), Arena.Bake());
		const auto Renumbered = [&ByOldId](uint32_t Id)
		{
			const auto Found = ByOldId.find(Id);
			return Found != ByOldId.end() ? Found->second.Id : RIPOSTE_NONE;
		};
		for (riposte_event& Event : Arena.Undelivered)
		{
			Event.fighter = Renumbered(Event.fighter);
			Event.other = Renumbered(Event.other);
		}
		for (const auto& Entry : std::exchange(Arena.Fighters, {}))
		{
			Entry.second->Id = Renumbered(Entry.first);
			Entry.second->bIsAsleep = true;
			Arena.Fighters[Entry.second->Id] = Entry.second;
		}
		const riposte::World& World = Arena.Stage->World;
		for (uint32_t Id = World.next(); Id != RIPOSTE_NONE; Id = World.next(Id))
		{
			if (const auto Found = Arena.Fighters.find(Id); Found != Arena.Fighters.end())
			{
				Found->second->bIsAsleep = false;
			}
		}
		for (const auto& Entry : ByOldId)
		{
			Arena.Fighters[Entry.second.Id]->TakeSavedPlace();
			Arena.Fighters[Entry.second.Id]->Resume(Entry.second.Motion);
		}
	}
};

}
