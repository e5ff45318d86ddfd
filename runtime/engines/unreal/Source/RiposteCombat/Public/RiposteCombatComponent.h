#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "GameplayTagContainer.h"
#include "Templates/SubclassOf.h"
#include "RiposteHost/Fighter.h"
#include "RiposteSaveTypes.h"
#include "RiposteTypes.h"
#include "RiposteCombatComponent.generated.h"

class AActor;
class FRiposteAvatar;
class UAnimMontage;
class UEnhancedInputComponent;
class UInputAction;
class URiposteTables;
class URiposteWorldSubsystem;
class USceneComponent;
struct FInputActionInstance;
struct FRiposteOwner;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FRiposteEventSignature, const FRiposteEvent&, CombatEvent);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FRiposteTagSignature, FGameplayTag, Tag, bool, bAdded);
DECLARE_MULTICAST_DELEGATE_OneParam(FRiposteNativeEvent, const FRiposteEvent&);
DECLARE_DELEGATE_RetVal_ThreeParams(bool, FRipostePlayMontage, UAnimMontage*, float /* Rate */,
                                    float /* StartSeconds */);
DECLARE_DELEGATE_TwoParams(FRiposteStopMontage, const UAnimMontage&, float /* BlendOutSeconds */);

/**
 * Makes its actor a fighter from BeginPlay to EndPlay; outside that time, calls do nothing.
 * Events come from the world subsystem's ticks and never from inside a call, so a handler may do anything.
 */
UCLASS(ClassGroup = (Riposte), meta = (BlueprintSpawnableComponent))
class RIPOSTECOMBAT_API URiposteCombatComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Riposte")
	TObjectPtr<URiposteTables> Tables;

	/** The NAME of a NAME.fighter.json, which gives the weapons, skeleton, faction and tactics. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Riposte", meta = (GetOptions = "GetArchetypeNames"))
	FName Archetype;

	/** With tactics and no player, it fights by itself. Turn this off where a StateTree decides. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Riposte")
	bool bAutonomous = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Riposte")
	ERiposteContactSource ContactSource = ERiposteContactSource::BladeOrReach;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Riposte")
	ERiposteTravel Travel = ERiposteTravel::Tables;

	/** What a saved fight knows it by, read as play begins. With None, it is the actor's name. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Riposte")
	FName SaveName;

	/** Travel, pushes, gravity scales and passing act on the actor. Turn this off for movement of the game's own. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Riposte")
	bool bFollowsPhysics = true;

	/** The slot for an animation sequence whose move names none. A montage has its own. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Riposte")
	FName DefaultSlot = TEXT("DefaultSlot");

	/** The input that each action presses. Give the actions no triggers: the tables time holds and taps. */
	UPROPERTY(EditAnywhere, Category = "Riposte|Input")
	TMap<TObjectPtr<UInputAction>, FName> InputActions;

	/** A 2D action: X right, Y forward. */
	UPROPERTY(EditAnywhere, Category = "Riposte|Input")
	TObjectPtr<UInputAction> StickAction;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Riposte|Input")
	ERiposteStickReference StickReference = ERiposteStickReference::Facing;

	/** By weapon name: the actor to spawn at the skeleton's hand socket. */
	UPROPERTY(EditAnywhere, Category = "Riposte|Weapons")
	TMap<FName, TSubclassOf<AActor>> WeaponActors;

	/** A weapon actor has a blade where one of its components has both of these sockets. */
	UPROPERTY(EditAnywhere, Category = "Riposte|Weapons")
	FName BladeBaseSocket = TEXT("BladeBase");

	UPROPERTY(EditAnywhere, Category = "Riposte|Weapons")
	FName BladeTipSocket = TEXT("BladeTip");

	/** Every event, before the particular one below. */
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnCombatEvent;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnMoveStarted;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnMoveEnded;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnCue;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnHitOpened;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnHitClosed;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnContactMade;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnContactTaken;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnDied;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnPushed;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnHitWall;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnLanded;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnProjectileLaunched;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnProjectileEnded;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnEscaped;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnDamaged;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnHealed;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnStatusStarted;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnStatusEnded;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnMeterFull;
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteEventSignature OnMeterEmpty;

	/** One of GetCombatTags has come or gone. */
	UPROPERTY(BlueprintAssignable, Category = "Riposte")
	FRiposteTagSignature OnTagChanged;

	UFUNCTION(BlueprintCallable, Category = "Riposte|Input")
	bool PressInput(FName Input);
	UFUNCTION(BlueprintCallable, Category = "Riposte|Input")
	bool ReleaseInput(FName Input);
	/** X right and Y forward, as the controller looks. It stays where it is put. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Input")
	void SetStick(FVector2D NewStick);

	/** Interrupts the fighter. OffHand may be None, and Skeleton None keeps the present one. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Weapons")
	bool Equip(FName Weapon, FName OffHand = NAME_None, FName Skeleton = NAME_None);
	/** For a weapon that the game attaches itself. It holds until that hand's weapon changes; null removes it. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Weapons")
	void SetBlade(ERiposteHand Hand, USceneComponent* Mesh, FName BaseSocket, FName TipSocket);
	UFUNCTION(BlueprintPure, Category = "Riposte|Weapons")
	AActor* GetWeaponActor(ERiposteHand Hand) const;
	/** A projectile or collider of this fighter met something, which need not be a fighter. Origin is where the blow
	 * came from, Direction the way that a projectile flew, and Hurtbox counts from 1. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Weapons")
	bool ReportContact(const FRiposteHit& Hit, AActor* Victim, FVector Origin, FVector Direction = FVector::ZeroVector,
	                   int32 Hurtbox = 0);
	/** One of the hit's custom properties. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Weapons")
	bool GetHitProperty(const FRiposteHit& Hit, FName Property, double& Number, FString& Text) const;

	/** Those that the runtime flies for this fighter, to draw them by. */
	UFUNCTION(BlueprintPure, Category = "Riposte|Space")
	TArray<FRiposteProjectile> GetProjectiles() const;
	/** For a game that flies its own. False where the hit launches nothing. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Space")
	bool GetProjectileRules(const FRiposteHit& Hit, FRiposteProjectileRules& Rules) const;
	/** For movement of the game's own. A character that is falling counts as airborne without it. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Space")
	void SetAirborne(bool bAirborne);
	/** For a game that moves the actor by pushes itself: a wall has stopped it. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Space")
	void ReportWall();

	/** Counted: a tag that is added twice must be removed twice. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Tags")
	void AddGameTag(FGameplayTag Tag);
	UFUNCTION(BlueprintCallable, Category = "Riposte|Tags")
	void RemoveGameTag(FGameplayTag Tag);
	/** The tags of its open windows, move, grants and archetype, without the game's. */
	UFUNCTION(BlueprintPure, Category = "Riposte|Tags")
	FGameplayTagContainer GetCombatTags() const;

	/** Source is credited, and may be null. False for a misspelt name, for the dead, and where i-frames stopped it. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Effects")
	bool ApplyEffect(const FRiposteEffect& Effect, AActor* Source = nullptr);
	/** Grants a tag, which starts its status. With 0 seconds it lasts until it is cleared. I-frames do not stop it. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Effects")
	bool AddStatus(FName Status, float Seconds, AActor* Source = nullptr);
	UFUNCTION(BlueprintCallable, Category = "Riposte|Effects")
	bool ClearStatus(FName Status);
	/** Both keep the fighter's share, so what is full stays full. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Effects")
	bool SetMaxHealth(int32 Maximum);
	UFUNCTION(BlueprintCallable, Category = "Riposte|Effects")
	bool SetMaxResource(FName Resource, int32 Maximum);
	UFUNCTION(BlueprintPure, Category = "Riposte|Effects")
	int32 GetMaxResource(FName Resource) const;
	/** SecondsLeft is 0 for a status that has no end. */
	UFUNCTION(BlueprintPure, Category = "Riposte|Effects")
	bool HasStatus(FName Status, float& SecondsLeft) const;

	UFUNCTION(BlueprintCallable, Category = "Riposte")
	bool ForceMove(FName Move);
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	void Interrupt();
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	void Stun(float Seconds);
	/** Zero kills. It does nothing to the dead. */
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	void SetHealth(int32 Health);
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	void Revive(int32 Health);
	/** From 0 to 4. */
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	bool SetAttackSpeed(float Speed);
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	bool SetDamageScale(float Scale);
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	bool SetFaction(FName Faction);
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	void SetAttackable(bool bAttackable);
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	bool SetResource(FName Resource, int32 Amount);
	UFUNCTION(BlueprintPure, Category = "Riposte")
	int32 GetResource(FName Resource) const;
	/** Null lets go. */
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	void LockOn(AActor* Victim);
	/** Keeps the next sweep from cutting along the way. A leap of over ten metres needs no call. */
	UFUNCTION(BlueprintCallable, Category = "Riposte")
	void NotifyTeleported();
	UFUNCTION(BlueprintPure, Category = "Riposte")
	FRiposteFighterState GetState() const;

	/** The branches whose windows have not passed, and then what comes once the move ends. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Input")
	TArray<FRiposteNextMove> GetNextMoves() const;
	/** What became of a player's last eight presses, oldest first. A shipping build gives none. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Input")
	TArray<FString> GetPressVerdicts() const;

	/** Its health, resources, statuses, weapons and move, without its place: to take it to another level. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Saves")
	TArray<uint8> SaveFighter();
	UFUNCTION(BlueprintCallable, Category = "Riposte|Saves")
	bool LoadFighter(const TArray<uint8>& Bytes, FRiposteLoadReport& Report);
	/** Saves it with its place and its AI, and takes it out of the fight. Call it as its actor is about to go. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Saves")
	TArray<uint8> StreamOut();
	/** Becomes the fighter that StreamOut saved in this fight, and moves its actor to where that one was. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Saves")
	bool StreamIn(const TArray<uint8>& Bytes, FRiposteLoadReport& Report);
	/** No time passes for a sleeper, and nothing meets it. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Saves")
	void SetAsleep(bool bAsleep);
	/** Brings the actor in line with a fighter that has just been loaded. */
	void ShowLoaded();

	/** Keeps, loses or finds a target, by its tactics. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Tactics")
	AActor* Perceive();
	/** Move takes Point, and the others take Victim. */
	UFUNCTION(BlueprintCallable, Category = "Riposte|Tactics")
	bool GiveOrder(ERiposteOrder Order, AActor* Victim, FVector Point, bool bQueued = false);
	UFUNCTION(BlueprintCallable, Category = "Riposte|Tactics")
	void StopOrders();

	/** The way to the rest of the runtime. Null outside play. */
	std::shared_ptr<RiposteHost::FFighter> GetFighter() const { return Fighter; }
	/** RIPOSTE_NONE for an actor that is no fighter. */
	static uint32 IdOf(const AActor* Actor);

	/** A second set of the game's tags, replaced whole, for an ability system to keep. */
	void SetExternalTags(const FGameplayTagContainer& NewTags) { ExternalTags = NewTags; }
	/** Before a frame's first tick, and after each: the time to exchange tags. */
	FSimpleMulticastDelegate OnSync;
	FRiposteNativeEvent OnNativeEvent;
	/** Where bound, it starts montages in place of the animation instance. */
	FRipostePlayMontage PlayMontageOverride;
	/** Where bound, it has the first chance to stop one. */
	FRiposteStopMontage StopMontageOverride;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	struct FButtonChange
	{
		FName Input;
		bool bIsPress;
	};

	UFUNCTION()
	TArray<FString> GetArchetypeNames() const;

	/** Gives the fighter's save, where it may return. */
	TArray<uint8> LeaveFight(bool bMayReturn);
	FRiposteOwner AsOwner() const;
	std::shared_ptr<FRiposteAvatar> MakeAvatar();
	void Announce(const riposte_event& Reported);
	void AnnounceDespawned(const TArray<FRiposteProjectile>& Flying);
	void SyncTags();
	void AnnounceTags();
	void SyncControl();
	void SyncStick();
	void BindInput(UEnhancedInputComponent* Input);
	void HandleActionStarted(const FInputActionInstance& Instance);
	void HandleActionEnded(const FInputActionInstance& Instance);
	void HandleStickMoved(const FInputActionInstance& Instance);
	void HandleStickEnded(const FInputActionInstance& Instance);

	/** Set whenever Fighter is, as is Avatar. */
	UPROPERTY(Transient)
	TObjectPtr<URiposteWorldSubsystem> Subsystem;

	std::shared_ptr<RiposteHost::FFighter> Fighter;
	std::shared_ptr<FRiposteAvatar> Avatar;

	TArray<FGameplayTag> GameTags;
	FGameplayTagContainer ExternalTags;
	FGameplayTagContainer AnnouncedTags;
	bool bTagsOverflowed = false;

	TWeakObjectPtr<UEnhancedInputComponent> BoundInput;
	TArray<uint32> BindingHandles;
	/** Once for each action that holds it, since two may press one input. */
	TArray<FName> HeldInputs;
	TArray<FButtonChange> ButtonChanges;
	FVector2D Stick = FVector2D::ZeroVector;
	bool bStickChanged = false;
	bool bWasPlayer = false;
};
