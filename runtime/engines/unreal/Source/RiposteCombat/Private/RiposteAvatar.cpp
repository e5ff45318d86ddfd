#include "RiposteAvatar.h"

#include "GameFramework/Pawn.h"
#include "MotionWarpingComponent.h"
#include "RiposteCombatComponent.h"
#include "RiposteConversions.h"

FRiposteAvatar::FRiposteAvatar(URiposteCombatComponent& InComponent) : Component(&InComponent) {}

FRiposteOwner FRiposteAvatar::OwnerOf(const URiposteCombatComponent& Combat)
{
	FRiposteOwner Owner{Combat.GetOwner(),
	                    Combat.Tables.Get(),
	                    Combat.WeaponActors,
	                    Combat.BladeBaseSocket,
	                    Combat.BladeTipSocket,
	                    Combat.DefaultSlot,
	                    [&Combat] { return Combat.GetFighter() != nullptr; },
	                    nullptr};
	if (Combat.PlayMontageOverride.IsBound())
	{
		Owner.PlayMontage = [&Combat](UAnimMontage* Montage, float Rate, float From)
		{ return Combat.PlayMontageOverride.Execute(Montage, Rate, From); };
	}
	return Owner;
}

URiposteCombatComponent* FRiposteAvatar::Fighting() const
{
	URiposteCombatComponent* Combat = Component.Get();
	return Combat != nullptr && Combat->Fighter ? Combat : nullptr;
}

RiposteHost::FBodyPose FRiposteAvatar::ReadPose()
{
	RiposteHost::FBodyPose Pose;
	const URiposteCombatComponent* Combat = Component.Get();
	if (Combat == nullptr)
	{
		return Pose;
	}
	const AActor* Actor = Combat->GetOwner();
	float Radius = 0.f;
	float HalfHeight = 0.f;
	Actor->GetSimpleCollisionCylinder(Radius, HalfHeight);
	Pose.Feet = RiposteConvert::ToRuntime(Actor->GetActorLocation() - FVector(0, 0, HalfHeight));
	Pose.Yaw = Actor->GetActorRotation().Yaw;
	Pose.Radius = Radius;
	Pose.Height = 2.0 * HalfHeight;
	const bool bWereSwapped = Hands.TakeChange();
	Pose.bTeleported = std::exchange(bTeleported, false) || bWereSwapped;
	const ERiposteContactSource Source = Combat->ContactSource;
	Pose.bUsesReach = Source == ERiposteContactSource::BladeOrReach || Source == ERiposteContactSource::ReachOnly;
	if (Source == ERiposteContactSource::BladeOrReach || Source == ERiposteContactSource::BladeOnly)
	{
		Pose.Blades = {Hands.BladeIn(0), Hands.BladeIn(1)};
	}
	return Pose;
}

void FRiposteAvatar::Sync()
{
	if (URiposteCombatComponent* Combat = Fighting())
	{
		Combat->SyncControl();
		Combat->SyncTags();
	}
}

void FRiposteAvatar::OnEvent(const riposte_event& Event)
{
	if (URiposteCombatComponent* Combat = Fighting())
	{
		Combat->Announce(Event);
	}
}

void FRiposteAvatar::Present(RiposteHost::FFighter& Fighter, double Seconds)
{
	// Starting a montage and turning an actor both run the game's code, which may end play.
	if (const URiposteCombatComponent* Combat = Fighting())
	{
		ShowWarp(*Combat, Fighter.Warp);
		Montages.Show(OwnerOf(*Combat), Fighter.Clip);
	}
	if (const URiposteCombatComponent* Combat = Fighting())
	{
		const double TurnSpeed =
		    Fighter.Tables().archetype(Fighter.Info().archetype).value_or(riposte_archetype_info{}).turn_speed;
		Walker.Follow(Cast<APawn>(Combat->GetOwner()), Fighter.Intent, TurnSpeed, Seconds);
	}
	if (const URiposteCombatComponent* Combat = Fighting(); Combat != nullptr && Fighter.SnapYaw)
	{
		Combat->GetOwner()->SetActorRotation(FRotator(0, *std::exchange(Fighter.SnapYaw, std::nullopt), 0));
	}
	// A re-import may have changed a hand's socket.
	if (const URiposteCombatComponent* Combat = Fighting(); Combat != nullptr && ArmedFrom != &Fighter.Tables())
	{
		ArmedFrom = &Fighter.Tables();
		Hands.Show(OwnerOf(*Combat), Fighter);
	}
}

void FRiposteAvatar::Withdraw(URiposteCombatComponent& Combat)
{
	ShowWarp(Combat, RiposteHost::FWarpTarget());
	Montages.Stop();
	Walker.Follow(Cast<APawn>(Combat.GetOwner()), riposte_intent{}, 0, 0);
	Hands.Clear();
}

void FRiposteAvatar::ShowWarp(const URiposteCombatComponent& Combat, const RiposteHost::FWarpTarget& Warp)
{
	const FName Wanted = Warp.IsSet() ? RiposteConvert::ToName(Warp.Name.c_str()) : FName();
	const FName Before = std::exchange(WarpName, Wanted);
	if (Before.IsNone() && Wanted.IsNone())
	{
		return;
	}
	UMotionWarpingComponent* Warping = Combat.GetOwner()->FindComponentByClass<UMotionWarpingComponent>();
	if (Warping == nullptr)
	{
		return;
	}
	// A target that was left behind would pull the next montage to it.
	if (!Before.IsNone() && Before != Wanted)
	{
		Warping->RemoveWarpTarget(Before);
	}
	if (!Wanted.IsNone())
	{
		Warping->AddOrUpdateWarpTargetFromTransform(
		    Wanted, FTransform(FRotator(0, Warp.Yaw, 0), RiposteConvert::ToEngine(Warp.Feet)));
	}
}
