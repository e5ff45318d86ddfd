// Save games, of a level's fight and of one fighter, and streaming.
#include "RiposteCombatComponent.h"

#include "GameFramework/Pawn.h"
#include "RiposteAvatar.h"
#include "RiposteConversions.h"
#include "RiposteHost/Saves.h"
#include "RiposteTables.h"
#include "RiposteWorldSubsystem.h"

namespace RiposteSaves
{

static TArray<FName> ToNames(const std::vector<std::string>& Texts)
{
	TArray<FName> Names;
	for (const std::string& Text : Texts)
	{
		Names.Add(RiposteConvert::ToName(Text.c_str()));
	}
	return Names;
}

/** Load takes the bytes and the aliases. */
template <typename LoadType>
static bool LoadWith(const TArray<uint8>& Bytes, const URiposteTables& Tables, FRiposteLoadReport& Report,
                     LoadType Load)
{
	// A deque, since the aliases point into its strings as it grows.
	std::deque<std::string> Texts;
	std::vector<riposte_alias> Aliases;
	for (const FRiposteAlias& Each : Tables.Aliases)
	{
		Aliases.push_back({static_cast<riposte_kind>(Each.Kind),
		                   Texts.emplace_back(RiposteConvert::ToText(Each.OldName)).c_str(),
		                   Texts.emplace_back(RiposteConvert::ToText(Each.NewName)).c_str()});
	}
	const RiposteHost::FLoadReport Loaded = Load(RiposteConvert::ToRuntime(Bytes), Aliases);
	Report = FRiposteLoadReport();
	if (Loaded.Result != RIPOSTE_OK)
	{
		Report.Error = RiposteConvert::ToString(riposte_status_text(Loaded.Result));
		UE_LOG(LogRiposte, Warning, TEXT("A save was refused: %s"), *Report.Error);
		return false;
	}
	for (const RiposteHost::FLoss& Each : Loaded.Losses)
	{
		FRiposteLoss Loss;
		Loss.Fighter = RiposteConvert::ToName(Each.Fighter.c_str());
		Loss.Kind = static_cast<ERiposteKind>(Each.Kind);
		Loss.Name = RiposteConvert::ToName(Each.Name.c_str());
		Report.Losses.Add(Loss);
	}
	Report.Absent = ToNames(Loaded.Absent);
	Report.Unsaved = ToNames(Loaded.Unsaved);
	return true;
}

static bool RefuseOutsidePlay(FRiposteLoadReport& Report)
{
	Report = FRiposteLoadReport();
	Report.Error = TEXT("no fighter has begun play");
	return false;
}

}

TArray<uint8> URiposteWorldSubsystem::SaveFight()
{
	return Arena ? RiposteConvert::ToEngine(RiposteHost::FSaves::SaveFight(*Arena)) : TArray<uint8>();
}

bool URiposteWorldSubsystem::LoadFight(const TArray<uint8>& Bytes, FRiposteLoadReport& Report)
{
	if (!Arena)
	{
		return RiposteSaves::RefuseOutsidePlay(Report);
	}
	const auto Load = [this](auto Save, const auto& Aliases)
	{ return RiposteHost::FSaves::LoadFight(*Arena, Save, Aliases); };
	if (!RiposteSaves::LoadWith(Bytes, *Tables, Report, Load))
	{
		return false;
	}
	const TArray<URiposteCombatComponent*> Loaded = GetFighters();
	Fighters.Reset();
	for (URiposteCombatComponent* Component : Loaded)
	{
		Fighters.Add(Component->GetFighter()->Id, Component);
	}
	// Only now, since moving an actor runs the game's code.
	for (URiposteCombatComponent* Component : Loaded)
	{
		Component->ShowLoaded();
	}
	return true;
}

TArray<FName> URiposteWorldSubsystem::GetSavedNames(const TArray<uint8>& Bytes)
{
	TArray<FName> Names;
	if (RiposteHost::FSaveFile File; File.Read(RiposteConvert::ToRuntime(Bytes)) == RIPOSTE_OK)
	{
		for (const RiposteHost::FSavedFighter& Each : File.Fighters)
		{
			Names.Add(RiposteConvert::ToName(Each.Name.c_str()));
		}
	}
	return Names;
}

bool URiposteWorldSubsystem::StreamIn(URiposteCombatComponent& Component, const TArray<uint8>& Bytes,
                                      FRiposteLoadReport& Report)
{
	if (!Arena)
	{
		return RiposteSaves::RefuseOutsidePlay(Report);
	}
	RiposteHost::FFighter& Fighter = *Component.GetFighter();
	const uint32 Before = Fighter.Id;
	const auto Load = [this, &Fighter](auto Save, const auto& Aliases)
	{ return RiposteHost::FSaves::StreamIn(*Arena, Fighter, Save, Aliases); };
	if (!RiposteSaves::LoadWith(Bytes, *Tables, Report, Load))
	{
		return false;
	}
	Fighters.Remove(Before);
	Fighters.Add(Fighter.Id, &Component);
	Component.ShowLoaded();
	return true;
}

void URiposteWorldSubsystem::ForgetStreamed(const TArray<uint8>& Bytes)
{
	if (Arena)
	{
		RiposteHost::FSaves::ForgetStreamed(*Arena, RiposteConvert::ToRuntime(Bytes));
	}
}

TArray<uint8> URiposteCombatComponent::StreamOut()
{
	return LeaveFight(/*bMayReturn=*/true);
}

bool URiposteCombatComponent::StreamIn(const TArray<uint8>& Bytes, FRiposteLoadReport& Report)
{
	return Fighter ? Subsystem->StreamIn(*this, Bytes, Report) : RiposteSaves::RefuseOutsidePlay(Report);
}

TArray<uint8> URiposteCombatComponent::SaveFighter()
{
	return Fighter ? RiposteConvert::ToEngine(RiposteHost::FSaves::SaveFighter(*Fighter)) : TArray<uint8>();
}

bool URiposteCombatComponent::LoadFighter(const TArray<uint8>& Bytes, FRiposteLoadReport& Report)
{
	if (!Fighter)
	{
		return RiposteSaves::RefuseOutsidePlay(Report);
	}
	const auto Load = [this](auto Save, const auto& Aliases)
	{ return RiposteHost::FSaves::LoadFighter(*Fighter, Save, Aliases); };
	if (!RiposteSaves::LoadWith(Bytes, *Tables, Report, Load))
	{
		return false;
	}
	ShowLoaded();
	return true;
}

void URiposteCombatComponent::ShowLoaded()
{
	const std::shared_ptr<RiposteHost::FFighter> Loaded = Fighter;
	if (!Loaded)
	{
		return;
	}
	const APawn* Pawn = Cast<APawn>(GetOwner());
	const bool bIsPlayer = Pawn != nullptr && Pawn->IsPlayerControlled();
	// The save has the buttons and the stick as they were then, and no release will come for those.
	for (uint32 Input = 0; Input < Loaded->Tables().count(RIPOSTE_KIND_INPUT); ++Input)
	{
		if (bIsPlayer && !HeldInputs.Contains(RiposteConvert::ToName(Loaded->Tables().name(RIPOSTE_KIND_INPUT, Input))))
		{
			Loaded->View().release(Input);
		}
	}
	bStickChanged = bStickChanged || bIsPlayer;
	const std::shared_ptr<FRiposteAvatar> Shown = Avatar;
	Shown->ShowLoaded(*Loaded);
}

void URiposteCombatComponent::SetAsleep(bool bAsleep)
{
	if (Fighter)
	{
		Fighter->SetAsleep(bAsleep);
	}
}
