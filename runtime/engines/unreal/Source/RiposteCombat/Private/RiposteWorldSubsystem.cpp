#include "RiposteWorldSubsystem.h"

#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "RiposteCombatComponent.h"
#include "RiposteConversions.h"
#include "RiposteDebugDrawing.h"
#include "RiposteEarlyTick.h"
#include "RiposteHost/Saves.h"
#include "RiposteSurroundings.h"
#include "RiposteTables.h"

#if WITH_EDITORONLY_DATA
#include "EditorFramework/AssetImportData.h"
#include "HAL/FileManager.h"
#include "Misc/FileHelper.h"
#endif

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
	Fighter->Name =
	    RiposteConvert::ToText(Component.SaveName.IsNone() ? Component.GetOwner()->GetFName() : Component.SaveName);
	EarlyTick->RunBefore(*Component.GetOwner());
	Fighters.Add(Fighter->Id, &Component);
	return Fighter;
}

TArray<uint8> URiposteWorldSubsystem::Leave(uint32 Id, bool bMayReturn)
{
	TArray<uint8> Saved;
	if (Arena && bMayReturn)
	{
		Saved = RiposteConvert::ToEngine(RiposteHost::FSaves::StreamOut(*Arena, Id));
	}
	else if (Arena)
	{
		Arena->Remove(Id);
	}
	Fighters.Remove(Id);
	return Saved;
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
	StopRecording();
	// It stays in memory, since a handler may be ending the level from inside it.
	if (EarlyTick)
	{
		EarlyTick->UnRegisterTickFunction();
	}
	Arena = nullptr;
	Fighters.Reset();
	Super::Deinitialize();
}

void URiposteWorldSubsystem::BeginFrame(float DeltaTime)
{
	// A handler may end the level, and the arena must outlive its own call.
	if (const std::shared_ptr<RiposteHost::FArena> Running = Arena)
	{
		FollowSourceFile(DeltaTime);
		FollowReimport();
		RiposteDebug::Connect(Running->Scene());
		Running->BeginFrame(DeltaTime);
	}
}

void URiposteWorldSubsystem::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);
	if (const std::shared_ptr<RiposteHost::FArena> Running = Arena)
	{
		EarlyTick->RunAfterPlayers();
		Running->EndFrame();
		GrowRecording(DeltaTime);
		RiposteDebug::DrawStates(*this);
	}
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
	if (GetWorld()->GetNetMode() != NM_Standalone)
	{
		UE_LOG(LogRiposte, Error,
		       TEXT("Riposte replicates nothing, so each machine of this networked game plays a fight of its own"));
	}
	Tables = &FirstTables;
	EarlyTick = std::make_shared<FRiposteEarlyTick>(*this, [this](float DeltaTime) { BeginFrame(DeltaTime); });
	const uint32 Capacity = static_cast<uint32>(FMath::Clamp(MaxFighters, 1, 65535));
	Arena = std::make_shared<RiposteHost::FArena>(Tables->GetBake(), Capacity,
	                                              static_cast<uint64>(Seed != 0 ? Seed : FMath::Rand()));
	RiposteSurroundings::Connect(Arena->Scene(), *this);
	ResolveNames();
}

void URiposteWorldSubsystem::FollowSourceFile([[maybe_unused]] double Seconds)
{
#if WITH_EDITORONLY_DATA
	TArray<uint8> Bytes;
	if (!Tables->AssetImportData || !Watch.IsDue(Seconds) ||
	    !FFileHelper::LoadFileToArray(Bytes, *Tables->AssetImportData->GetFirstFilename(), FILEREAD_Silent) ||
	    !Watch.HasChanged(Bytes.GetData(), static_cast<std::size_t>(Bytes.Num())))
	{
		return;
	}
	// A file that is still being written is refused, and will have changed again by the next reading.
	if (Tables->SetBytes(Bytes) == RIPOSTE_OK)
	{
		UE_LOG(LogRiposte, Display, TEXT("%s has been rebaked; reimport it to keep the change"),
		       *Tables->GetPathName());
	}
#endif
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
