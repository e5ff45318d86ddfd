#include "RiposteWorldSubsystem.h"

#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "RiposteCombatComponent.h"
#include "RiposteConversions.h"
#include "RiposteDebugDrawing.h"
#include "RiposteSurroundings.h"
#include "RiposteTables.h"

TArray<URiposteCombatComponent*> URiposteWorldSubsystem::GetFighters() const
{
	TArray<URiposteCombatComponent*> Found;
	for (const auto& Entry : Fighters)
	{
		if (URiposteCombatComponent* Component = Entry.Value.Get())
		{
			Found.Add(Component);
		}
	}
	return Found;
}

std::shared_ptr<RiposteHost::FFighter> URiposteWorldSubsystem::Join(URiposteCombatComponent& Component,
                                                                    std::shared_ptr<RiposteHost::IFighterHost> Host)
{
	const auto Refuse = [&Component](const TCHAR* Reason)
	{
		UE_LOG(LogRiposte, Error, TEXT("%s cannot fight: %s"), *Component.GetPathName(), Reason);
		return std::shared_ptr<RiposteHost::FFighter>();
	};
	if (!Component.Tables || !Component.Tables->GetBake())
	{
		return Refuse(TEXT("it has no tables"));
	}
	if (!Arena)
	{
		Open(*Component.Tables);
	}
	if (Component.Tables != Tables)
	{
		return Refuse(TEXT("the level's other fighters use other tables"));
	}
	const uint32 Archetype =
	    RiposteConvert::ToIndex(Arena->Bake()->Tables, RIPOSTE_KIND_ARCHETYPE, Component.Archetype);
	if (Archetype == RIPOSTE_NONE && !Component.Archetype.IsNone())
	{
		return Refuse(TEXT("its archetype is not in the tables"));
	}
	const std::shared_ptr<RiposteHost::FFighter> Fighter =
	    Arena->Add(Component.Archetype.IsNone() ? RIPOSTE_DEFAULT_ARCHETYPE : Archetype, std::move(Host));
	if (!Fighter)
	{
		return Refuse(TEXT("the level has MaxFighters already"));
	}
	Fighters.Add(Fighter->Id, &Component);
	return Fighter;
}

void URiposteWorldSubsystem::Leave(uint32 Id)
{
	if (Arena)
	{
		Arena->Remove(Id);
	}
	Fighters.Remove(Id);
}

URiposteCombatComponent* URiposteWorldSubsystem::FindFighter(uint32 Id) const
{
	const TWeakObjectPtr<URiposteCombatComponent>* Found = Fighters.Find(Id);
	return Found != nullptr ? Found->Get() : nullptr;
}

AActor* URiposteWorldSubsystem::FindActor(uint32 Id) const
{
	const URiposteCombatComponent* Component = FindFighter(Id);
	return Component != nullptr ? Component->GetOwner() : nullptr;
}

FGameplayTag URiposteWorldSubsystem::TagAt(uint32 Index) const
{
	return TagsByIndex.IsValidIndex(static_cast<int32>(Index)) ? TagsByIndex[static_cast<int32>(Index)]
	                                                           : FGameplayTag();
}

uint32 URiposteWorldSubsystem::NearestTagIndex(const FGameplayTag& Tag)
{
	if (!Arena || !Tag.IsValid())
	{
		return RIPOSTE_NONE;
	}
	if (const uint32* Known = NearestTags.Find(Tag))
	{
		return *Known;
	}
	return NearestTags.Add(Tag, Arena->Bake()->NearestTag(RiposteConvert::ToText(Tag.GetTagName())));
}

void URiposteWorldSubsystem::Deinitialize()
{
	Arena = nullptr;
	Fighters.Reset();
	Super::Deinitialize();
}

void URiposteWorldSubsystem::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);
	// A handler may end the level, and the arena must outlive its own call.
	const std::shared_ptr<RiposteHost::FArena> Running = Arena;
	if (!Running)
	{
		return;
	}
	FollowReimport();
	RiposteDebug::Connect(Running->Scene());
	Running->Advance(DeltaTime);
	RiposteDebug::DrawStates(*this);
}

TStatId URiposteWorldSubsystem::GetStatId() const
{
	RETURN_QUICK_DECLARE_CYCLE_STAT(URiposteWorldSubsystem, STATGROUP_Tickables);
}

bool URiposteWorldSubsystem::DoesSupportWorldType(const EWorldType::Type WorldType) const
{
	return WorldType == EWorldType::Game || WorldType == EWorldType::PIE;
}

void URiposteWorldSubsystem::Open(URiposteTables& FirstTables)
{
	Tables = &FirstTables;
	const uint32 Capacity = static_cast<uint32>(FMath::Clamp(MaxFighters, 1, 65535));
	Arena = std::make_shared<RiposteHost::FArena>(Tables->GetBake(), Capacity,
	                                              static_cast<uint64>(Seed != 0 ? Seed : FMath::Rand()));
	RiposteSurroundings::Connect(Arena->Scene(), *this);
	ResolveNames();
}

void URiposteWorldSubsystem::FollowReimport()
{
	if (!Tables || !Tables->GetBake() || Tables->GetBake() == Arena->Bake())
	{
		return;
	}
	const std::optional<uint32_t> Lost = Arena->Reload(Tables->GetBake());
	if (!Lost)
	{
		return;
	}
	ResolveNames();
	if (*Lost != 0)
	{
		UE_LOG(LogRiposte, Warning,
		       TEXT("%s no longer has something that a fighter was using (RIPOSTE_LOST_* bits %u)"),
		       *Tables->GetPathName(), *Lost);
	}
}

void URiposteWorldSubsystem::ResolveNames()
{
	for (const FString& Path : Tables->LoadAnimations())
	{
		UE_LOG(LogRiposte, Warning, TEXT("%s is missing, so its moves play with no animation"), *Path);
	}
	TagsByIndex.Reset();
	NearestTags.Reset();
	for (const FString& Name : Tables->GetNames(RIPOSTE_KIND_TAG))
	{
		TagsByIndex.Add(FGameplayTag::RequestGameplayTag(FName(*Name), false));
	}
}
