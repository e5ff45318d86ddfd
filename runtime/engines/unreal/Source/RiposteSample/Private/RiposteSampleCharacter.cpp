#include "RiposteSampleCharacter.h"

#include "Camera/CameraComponent.h"
#include "Engine/LocalPlayer.h"
#include "EnhancedInputComponent.h"
#include "EnhancedInputSubsystems.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/SpringArmComponent.h"
#include "InputAction.h"
#include "RiposteCombatComponent.h"

ARiposteSampleCharacter::ARiposteSampleCharacter()
{
	// A character that follows its controller's yaw would undo each warp's turn once the move is over.
	bUseControllerRotationYaw = false;
	GetCharacterMovement()->bOrientRotationToMovement = true;
	AutoPossessAI = EAutoPossessAI::PlacedInWorldOrSpawned;

	Combat = CreateDefaultSubobject<URiposteCombatComponent>(TEXT("Combat"));
	CameraArm = CreateDefaultSubobject<USpringArmComponent>(TEXT("CameraArm"));
	CameraArm->SetupAttachment(GetRootComponent());
	CameraArm->bUsePawnControlRotation = true;
	Camera = CreateDefaultSubobject<UCameraComponent>(TEXT("Camera"));
	Camera->SetupAttachment(CameraArm, USpringArmComponent::SocketName);
}

// The combat component binds the buttons and the stick's direction by itself.
void ARiposteSampleCharacter::SetupPlayerInputComponent(UInputComponent* PlayerInputComponent)
{
	Super::SetupPlayerInputComponent(PlayerInputComponent);
	const APlayerController* Player = Cast<APlayerController>(GetController());
	UEnhancedInputLocalPlayerSubsystem* Mappings =
	    Player != nullptr ? ULocalPlayer::GetSubsystem<UEnhancedInputLocalPlayerSubsystem>(Player->GetLocalPlayer())
	                      : nullptr;
	if (Mappings != nullptr && MappingContext)
	{
		Mappings->AddMappingContext(MappingContext, 0);
	}
	UEnhancedInputComponent* Input = Cast<UEnhancedInputComponent>(PlayerInputComponent);
	if (Input != nullptr && Combat->StickAction)
	{
		Input->BindAction(Combat->StickAction, ETriggerEvent::Triggered, this, &ARiposteSampleCharacter::Walk);
	}
	if (Input != nullptr && LookAction)
	{
		Input->BindAction(LookAction, ETriggerEvent::Triggered, this, &ARiposteSampleCharacter::Look);
	}
}

void ARiposteSampleCharacter::Walk(const FInputActionInstance& Instance)
{
	if (Combat->GetState().bCanWalk)
	{
		const FVector2D Stick = Instance.GetValue().Get<FVector2D>();
		const riposte_vector Way = RiposteHost::StickInWorld(Stick.X, Stick.Y, GetControlRotation().Yaw);
		AddMovementInput(FVector(Way.x, Way.y, 0));
	}
}

void ARiposteSampleCharacter::Look(const FInputActionInstance& Instance)
{
	const FVector2D Turn = Instance.GetValue().Get<FVector2D>();
	AddControllerYawInput(static_cast<float>(Turn.X));
	AddControllerPitchInput(static_cast<float>(Turn.Y));
}
