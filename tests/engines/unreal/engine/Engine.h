// Header: Engine/EngineBaseTypes.h
#include "UObject/Object.h"
class ULevel;
struct FGraphEventRef {};
namespace ENamedThreads {
enum Type { GameThread };
}
enum ELevelTick { LEVELTICK_ViewportsOnly, LEVELTICK_All };
enum ETickingGroup { TG_PrePhysics };
enum ENetMode { NM_Standalone, NM_Client };
struct FTickFunction {
  virtual ~FTickFunction() = default;
  void RegisterTickFunction(ULevel*);
  void UnRegisterTickFunction();
  void AddPrerequisite(UObject*, FTickFunction&);
  virtual void ExecuteTick(float, ELevelTick, ENamedThreads::Type, const FGraphEventRef&) = 0;
  virtual FString DiagnosticMessage() = 0;
  bool bCanEverTick = false;
  bool bStartWithTickEnabled = false;
  ETickingGroup TickGroup = TG_PrePhysics;
  std::vector<FTickFunction*> prerequisites;
};
struct FActorTickFunction : FTickFunction {
  void ExecuteTick(float seconds, ELevelTick, ENamedThreads::Type, const FGraphEventRef&) override { call(seconds); }
  FString DiagnosticMessage() override { return {}; }
  std::function<void(float)> call;
};

// Header: Engine/EngineTypes.h
#include "Engine/EngineBaseTypes.h"
namespace EEndPlayReason {
enum Type { Destroyed };
}
namespace EWorldType {
enum Type { Game, PIE };
}
enum ECollisionChannel { ECC_WorldStatic, ECC_Visibility };
enum EMovementMode { MOVE_Walking, MOVE_Falling };
enum class ETeleportType { TeleportPhysics };
enum class EAutoPossessAI { PlacedInWorld, PlacedInWorldOrSpawned };
enum class ESpawnActorCollisionHandlingMethod { AlwaysSpawn };
struct FAttachmentTransformRules {
  static FAttachmentTransformRules SnapToTargetNotIncludingScale;
};
class AActor;
class AController;
class APawn;
class APlayerController;
class UCharacterMovementComponent;
class ULocalPlayer;
class UAnimInstance;
class UAnimMontage;
class UInputComponent;
class UPawnMovementComponent;
class USceneComponent;
class USkeletalMeshComponent;
struct FCollisionObjectQueryParams;
struct FCollisionQueryParams;
struct FHitResult;
struct FNavAgentProperties;

// Header: Components/ActorComponent.h
#include "Engine/EngineTypes.h"
class UActorComponent : public UObject {
 public:
  AActor* GetOwner() const { return owner; }
  virtual void BeginPlay() {}
  virtual void EndPlay(EEndPlayReason::Type) {}
  FActorTickFunction PrimaryComponentTick;
  AActor* owner = nullptr;
};

// Header: Components/InputComponent.h
#include "Components/ActorComponent.h"
class UInputComponent : public UActorComponent {};

// Header: Components/SceneComponent.h
#include "Components/ActorComponent.h"
class USceneComponent : public UActorComponent {
 public:
  bool DoesSocketExist(FName name) const { return sockets.Find(name) != nullptr; }
  FVector GetSocketLocation(FName name) const { return *sockets.Find(name); }
  void SetupAttachment(USceneComponent*, FName = NAME_None) {}
  TMap<FName, FVector> sockets;
};

// Header: Camera/CameraComponent.h
#include "Components/SceneComponent.h"
class UCameraComponent : public USceneComponent {};

// Header: GameFramework/SpringArmComponent.h
#include "Components/SceneComponent.h"
class USpringArmComponent : public USceneComponent {
 public:
  static inline const FName SocketName = u"SpringEndpoint";
  bool bUsePawnControlRotation = false;
};

// Header: Engine/LocalPlayer.h
#include "UObject/Object.h"
class ULocalPlayer : public UObject {
 public:
  template <class T>
  static T* GetSubsystem(const ULocalPlayer*) {
    return FindObject<T>(nullptr, u"LocalPlayerSubsystem");
  }
};

// Header: Components/PrimitiveComponent.h
#include "Components/SceneComponent.h"
class UPrimitiveComponent : public USceneComponent {
 public:
  void IgnoreActorWhenMoving(AActor*, bool) {}
};

// Header: Components/SkeletalMeshComponent.h
#include "Components/SceneComponent.h"
enum class EVisibilityBasedAnimTickOption : uint8 { AlwaysTickPoseAndRefreshBones, AlwaysTickPose };
class USkeletalMeshComponent : public USceneComponent {
 public:
  UAnimInstance* GetAnimInstance() const { return animator; }
  EVisibilityBasedAnimTickOption VisibilityBasedAnimTickOption = EVisibilityBasedAnimTickOption::AlwaysTickPose;
  UAnimInstance* animator = nullptr;
};

// Header: GameFramework/Actor.h
#include "Engine/EngineTypes.h"
class AActor : public UObject {
 public:
  FVector GetActorLocation() const { return location; }
  FRotator GetActorRotation() const { return rotation; }
  bool SetActorRotation(FRotator);
  bool SetActorLocationAndRotation(FVector, FRotator, bool, FHitResult*, ETeleportType);
  void AddActorWorldOffset(FVector, bool);
  USceneComponent* GetRootComponent() const { return nullptr; }
  bool Destroy();
  void GetSimpleCollisionCylinder(float&, float&) const;
  float GetSimpleCollisionHalfHeight() const { return 90; }
  bool AttachToComponent(USceneComponent*, const FAttachmentTransformRules&, FName) { return true; }
  template <class T>
  T* CreateDefaultSubobject(FName name) {
    T* made = NewObject<T>(this, name);
    made->owner = this;
    components.push_back(made);
    return made;
  }
  template <class T>
  T* FindComponentByClass() const {
    TArray<T*> found;
    GetComponents(found);
    return found.IsEmpty() ? nullptr : found[0];
  }
  template <class T>
  void GetComponents(TArray<T*>& found) const {
    for (UObject* each : components)
      if (T* match = dynamic_cast<T*>(each)) found.Add(match);
  }
  TObjectPtr<UInputComponent> InputComponent;
  FActorTickFunction PrimaryActorTick;
  float CustomTimeDilation = 1;
  FVector location{0, 0, 90};
  FRotator rotation{0, 0, 0};
  std::vector<UObject*> components;
};

// Header: GameFramework/Pawn.h
#include "GameFramework/Actor.h"
class APawn : public AActor {
 public:
  AController* GetController() const { return controller; }
  bool IsPlayerControlled() const;
  FRotator GetControlRotation() const { return view; }
  UPawnMovementComponent* GetMovementComponent() const;
  const FNavAgentProperties& GetNavAgentPropertiesRef() const;
  virtual void SetupPlayerInputComponent(UInputComponent*) {}
  void AddMovementInput(FVector way) { walk = walk + way; }
  void AddControllerYawInput(float turn) { view.Yaw += turn; }
  void AddControllerPitchInput(float turn) { view.Pitch += turn; }
  uint32 bUseControllerRotationYaw : 1 = 1;
  EAutoPossessAI AutoPossessAI = EAutoPossessAI::PlacedInWorld;
  AController* controller = nullptr;
  FRotator view{0, 0, 0};
  FVector walk{0, 0, 0};
};

// Header: GameFramework/Character.h
#include "GameFramework/Pawn.h"
class ACharacter : public APawn {
 public:
  ACharacter();
  USkeletalMeshComponent* GetMesh() const;
  UCharacterMovementComponent* GetCharacterMovement() const;
};

// Header: GameFramework/CharacterMovementComponent.h
#include "Components/ActorComponent.h"
class UPawnMovementComponent : public UActorComponent {};
class UCharacterMovementComponent : public UPawnMovementComponent {
 public:
  bool IsFalling() const { return mode == MOVE_Falling; }
  void SetMovementMode(EMovementMode next) { mode = next; }
  void MoveSmooth(const FVector&, float);
  FVector Velocity{0, 0, 0};
  float GravityScale = 1;
  float MaxWalkSpeed = 600;
  uint8 bOrientRotationToMovement : 1 = 0;
  uint8 bUseControllerDesiredRotation : 1 = 0;
  EMovementMode mode = MOVE_Walking;
};

// Header: GameFramework/Controller.h
#include "GameFramework/Actor.h"
class AController : public AActor {
 public:
  APawn* GetPawn() const { return pawn; }
  bool IsLocalController() const { return false; }
  void StopMovement() {}
  APawn* pawn = nullptr;
};

// Header: GameFramework/PlayerController.h
#include "GameFramework/Controller.h"
class APlayerController : public AController {
 public:
  void GetViewportSize(int32&, int32&) const {}
  bool ProjectWorldLocationToScreen(FVector, FVector2D&, bool = false) const { return false; }
  ULocalPlayer* GetLocalPlayer() const { return nullptr; }
};

// Header: CollisionQueryParams.h
#include "Engine/EngineTypes.h"
#define SCENE_QUERY_STAT(name) FName(), TStatId()
struct FCollisionQueryParams {
  FCollisionQueryParams(FName, TStatId, bool, const AActor*) {}
  void AddIgnoredActor(const AActor*) {}
};
struct FCollisionObjectQueryParams {
  FCollisionObjectQueryParams(ECollisionChannel) {}
};

// Header: Engine/HitResult.h
#include "Engine/EngineTypes.h"
struct FHitResult {
  FHitResult() {}
  FVector Location{0, 0, 0};
};

// Header: Engine/World.h
#include "Engine/EngineTypes.h"
struct FActorSpawnParameters {
  AActor* Owner;
  APawn* Instigator;
  ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingOverride;
};
struct FConstPlayerControllerIterator {
  explicit operator bool() const { return at != end; }
  void operator++() { ++at; }
  const TWeakObjectPtr<APlayerController>* operator->() const { return at; }
  const TWeakObjectPtr<APlayerController>*at, *end;
};
class UWorld : public UObject {
 public:
  template <class T>
  T* GetSubsystem() const {
    return FindObject<T>(nullptr, u"WorldSubsystem");
  }
  float GetGravityZ() const { return -980; }
  ENetMode GetNetMode() const { return net_mode; }
  FConstPlayerControllerIterator GetPlayerControllerIterator() const { return {players.begin(), players.end()}; }
  TObjectPtr<ULevel> PersistentLevel;
  ENetMode net_mode = NM_Standalone;
  TArray<TWeakObjectPtr<APlayerController>> players;
  template <class T>
  T* SpawnActor(UClass*, const FVector&, const FRotator&, const FActorSpawnParameters&) {
    return NewObject<T>(this, u"Spawned");
  }
  bool LineTraceTestByChannel(const FVector&, const FVector&, ECollisionChannel, const FCollisionQueryParams&) const {
    return false;
  }
  bool LineTraceSingleByObjectType(FHitResult&, const FVector&, const FVector&, const FCollisionObjectQueryParams&,
                                   const FCollisionQueryParams&) const;
};

// Header: Subsystems/WorldSubsystem.h
#include "Engine/EngineTypes.h"
class UTickableWorldSubsystem : public UObject {
 public:
  virtual void Deinitialize() {}
  virtual void Tick(float) {}
  virtual TStatId GetStatId() const = 0;

 protected:
  virtual bool DoesSupportWorldType(EWorldType::Type) const { return true; }
};

// Header: AlphaBlend.h
struct FAlphaBlendArgs {
  FAlphaBlendArgs(float) {}
};

// Header: Animation/AnimSequenceBase.h
#include "UObject/Object.h"
class UAnimSequenceBase : public UObject {
 public:
  float GetPlayLength() const { return length; }
  float RateScale = 1;
  float length = 0;
  double root_speed = 0;
};

// Header: Animation/AnimMontage.h
#include "Animation/AnimSequenceBase.h"
struct FCompositeSection {
  FName name;
  float start, end;
};
struct FSlotAnimationTrack {
  FName SlotName;
};
struct FAnimMontageInstance {
  void PushDisableRootMotion() { ++root_locks; }
  bool bEnableAutoBlendOut = true;
  const class UAnimMontage* montage = nullptr;
  float position = 0;
  float rate = 0;
  int root_locks = 0;
};
class UAnimMontage : public UAnimSequenceBase {
 public:
  TArray<FSlotAnimationTrack> SlotAnimTracks;
  bool IsValidSectionName(FName name) const { return GetSectionIndex(name) >= 0; }
  int32 GetSectionIndex(FName) const;
  FName GetSectionName(int32) const;
  void GetSectionStartAndEndTime(int32, float&, float&) const;
  TArray<FCompositeSection> CompositeSections;
  static UAnimMontage* CreateSlotAnimationAsDynamicMontage(UAnimSequenceBase*, FName, float, float);
};

// Header: Animation/Skeleton.h
#include "UObject/Object.h"
class USkeletalMeshSocket;
class USkeleton : public UObject {
 public:
  TArray<TObjectPtr<USkeletalMeshSocket>> Sockets;
};

// Header: Engine/SkeletalMeshSocket.h
#include "UObject/Object.h"
class USkeletalMeshSocket : public UObject {
 public:
  FName SocketName;
  FName BoneName;
};

// Header: Kismet/BlueprintFunctionLibrary.h
#include "UObject/Object.h"
class UBlueprintFunctionLibrary : public UObject {};

// Header: Animation/AnimInstance.h
#include "Engine/EngineTypes.h"
struct FAlphaBlendArgs;
struct FAnimMontageInstance;
enum class EMontagePlayReturnType { MontageLength };
class UAnimInstance : public UObject {
 public:
  float Montage_PlayWithBlendIn(UAnimMontage*, const FAlphaBlendArgs&, float, EMontagePlayReturnType, float, bool);
  void Montage_Stop(float, const UAnimMontage*);
  void Montage_SetPlayRate(const UAnimMontage*, float);
  void Montage_SetPosition(const UAnimMontage*, float);
  void Montage_SetNextSection(FName, FName, const UAnimMontage*);
  float Montage_GetPosition(const UAnimMontage*) const;
  bool Montage_IsActive(const UAnimMontage*) const;
  bool Montage_IsPlaying(const UAnimMontage*) const;
  FAnimMontageInstance* GetActiveInstanceForMontage(const UAnimMontage*) const;
  std::shared_ptr<FAnimMontageInstance> playing;
  int jumps = 0;
};

// Header: EditorFramework/AssetImportData.h
#include "UObject/Object.h"
#if WITH_EDITORONLY_DATA
struct FAssetImportInfo {
  FString ToJson() const { return {}; }
};
class UAssetImportData : public UObject {
 public:
  void Update(const FString& name) { file = name; }
  void UpdateFilenameOnly(const FString& name) { file = name; }
  void ExtractFilenames(TArray<FString>& names) const { names.Add(file); }
  FString GetFirstFilename() const { return file; }
  const FAssetImportInfo& GetSourceData() const { return info; }
  FString file;
  FAssetImportInfo info;
};
#endif

// Header: DrawDebugHelpers.h
#include "Engine/EngineTypes.h"
#if ENABLE_DRAW_DEBUG
void DrawDebugLine(const UWorld*, const FVector&, const FVector&, const FColor&, bool, float);
void DrawDebugSphere(const UWorld*, const FVector&, float, int32, const FColor&, bool, float);
void DrawDebugCapsule(const UWorld*, const FVector&, float, float, const FQuat&, const FColor&, bool, float);
void DrawDebugCircle(const UWorld*, FVector, float, int32, const FColor&, bool, float, uint8, float, FVector, FVector,
                     bool);
void DrawDebugString(const UWorld*, const FVector&, const FString&, AActor*, const FColor&, float);
#endif
