#pragma once

#include "CoreMinimal.h"
#include "GameplayTagContainer.h"
#include "Subsystems/WorldSubsystem.h"
#include "RiposteHost/Arena.h"
#include "RiposteHost/BakeWatch.h"
#include "RiposteSaveTypes.h"
#include "RiposteWorldSubsystem.generated.h"

class AActor;
class FRiposteEarlyTick;
class URiposteCombatComponent;
class URiposteTables;

/** Steps a level's fighters before they move and animate, and finds their contacts after. They share one tables asset.
 */
UCLASS(Config = Game)
class RIPOSTECOMBAT_API URiposteWorldSubsystem : public UTickableWorldSubsystem
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintPure, Category = "Riposte")
	TArray<URiposteCombatComponent*> GetFighters() const;

	/** Every fighter with its place, its projectiles and its AI, as bytes for a SaveGame object. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Saves")
	TArray<uint8> SaveFight();
	/** Gives each fighter of the level what was saved under its name, and moves its actor there. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Saves")
	bool LoadFight(const TArray<uint8>& Bytes, FRiposteLoadReport& Report);
	/** Whom to spawn before loading. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Saves")
	static TArray<FName> GetSavedNames(const TArray<uint8>& Bytes);
	/** Frees the place that StreamOut has kept, for a fighter that will not return. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Saves")
	void ForgetStreamed(const TArray<uint8>& Bytes);

	/** Starts a .rpr file that grows as the game plays. A relative path starts at Saved/Riposte. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Recording")
	bool StartRecording(const FString& File);
	/** Records the last 1 to 600 seconds in memory, in place of any other recording. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Recording")
	bool KeepLastSeconds(int32 Seconds = 30);
	UFUNCTION(BlueprintCallable, Category = "Riposte|Recording")
	bool SaveLastSeconds(const FString& File);
	UFUNCTION(BlueprintCallable, Category = "Riposte|Recording")
	void StopRecording();

	/** Null, with a line in the log, where the component cannot fight. */
	std::shared_ptr<RiposteHost::FFighter> Join(URiposteCombatComponent& Component,
	                                            std::shared_ptr<RiposteHost::IFighterHost> Host);
	/** Where the fighter may return, this keeps its place and gives its save. */
	TArray<uint8> Leave(uint32 Id, bool bMayReturn);
	/** The component must be fighting. */
	bool StreamIn(URiposteCombatComponent& Component, const TArray<uint8>& Bytes, FRiposteLoadReport& Report);

	URiposteCombatComponent* FindFighter(uint32 Id) const;
	AActor* FindActor(uint32 Id) const;

	/** Invalid where the project has not registered the tag. */
	FGameplayTag TagAt(uint32 Index) const;
	/** The tag or its nearest parent in the tables, or RIPOSTE_NONE. */
	uint32 NearestTagIndex(const FGameplayTag& Tag);

	virtual void Deinitialize() override;
	virtual void Tick(float DeltaTime) override;
	virtual TStatId GetStatId() const override;

	UPROPERTY(Config)
	int32 MaxFighters = 256;

	/** Of the tactics' random draws. With 0, each level gets a new one. */
	UPROPERTY(Config)
	int32 Seed = 0;

protected:
	virtual bool DoesSupportWorldType(const EWorldType::Type WorldType) const override;

private:
	void Open(URiposteTables& FirstTables);
	void BeginFrame(float DeltaTime);
	void GrowRecording(double Seconds);
	void FollowSourceFile(double Seconds);
	void FollowReimport();
	void ResolveNames();

	UPROPERTY(Transient)
	TObjectPtr<URiposteTables> Tables;

	std::shared_ptr<RiposteHost::FArena> Arena;
	std::shared_ptr<FRiposteEarlyTick> EarlyTick;
	RiposteHost::FBakeWatch Watch;
	/** Empty unless a recording is being written. */
	FString GrowingFile;
	double SinceWrite = 0;
	TMap<uint32, TWeakObjectPtr<URiposteCombatComponent>> Fighters;
	TArray<FGameplayTag> TagsByIndex;
	TMap<FGameplayTag, uint32> NearestTags;
};
