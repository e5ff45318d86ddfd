// The component's lifetime, and its plain calls. Input, tags, effects, space, events and saves have files of their own.
#include "RiposteCombatComponent.h"

#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "UObject/WeakObjectPtr.h"
#include "RiposteAvatar.h"
#include "RiposteConversions.h"
#include "RiposteTables.h"
#include "RiposteWorldSubsystem.h"

void URiposteCombatComponent::BeginPlay()
{
	// Joined first, since a Blueprint's own BeginPlay runs inside the base call.
	Subsystem = GetWorld()->GetSubsystem<URiposteWorldSubsystem>();
	if (Subsystem)
	{
		Avatar = MakeAvatar();
		Fighter = Subsystem->Join(*this, Avatar);
	}
	if (const std::shared_ptr<RiposteHost::FFighter> Joined = Fighter)
	{
		const std::shared_ptr<FRiposteAvatar> Shown = Avatar;
		Shown->Hands.Show(AsOwner(), *Joined);
	}
	Super::BeginPlay();
}

void URiposteCombatComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	LeaveFight(/*bMayReturn=*/false);
	Super::EndPlay(EndPlayReason);
}

TArray<uint8> URiposteCombatComponent::LeaveFight(bool bMayReturn)
{
	TArray<uint8> Saved;
	if (Fighter)
	{
		BindInput(nullptr);
		ButtonChanges.Reset();
		const TArray<FRiposteProjectile> Flying = GetProjectiles();
		Saved = Subsystem->Leave(std::exchange(Fighter, nullptr)->Id, bMayReturn);
		AnnounceDespawned(Flying);
		// With no fighter left, this takes its tags back from whoever mirrors them.
		OnSync.Broadcast();
		AnnouncedTags.Reset();
	}
	if (const std::shared_ptr<FRiposteAvatar> Leaving = std::exchange(Avatar, nullptr))
	{
		Leaving->Withdraw(AsOwner());
	}
	return Saved;
}

FRiposteOwner URiposteCombatComponent::AsOwner() const
{
	const auto Fighters = [this]
	{
		TArray<FRiposteNeighbour> Found;
		for (const URiposteCombatComponent* Each : Subsystem->GetFighters())
		{
			Found.Add(
			    FRiposteNeighbour{Each->GetOwner(), Each->bFollowsPhysics && Each->Fighter && Each->Fighter->Passes()});
		}
		return Found;
	};
	FRiposteOwner Described{GetOwner(),
	                        Tables.Get(),
	                        WeaponActors,
	                        BladeBaseSocket,
	                        BladeTipSocket,
	                        DefaultSlot,
	                        ContactSource,
	                        Travel,
	                        bFollowsPhysics,
	                        Fighters,
	                        [this] { return Fighter != nullptr; },
	                        nullptr,
	                        [this](const UAnimMontage& Montage, float BlendOut)
	                        { StopMontageOverride.ExecuteIfBound(Montage, BlendOut); }};
	if (PlayMontageOverride.IsBound())
	{
		Described.PlayMontage = [this](UAnimMontage* Montage, float Rate, float From)
		{ return PlayMontageOverride.Execute(Montage, Rate, From); };
	}
	return Described;
}

std::shared_ptr<FRiposteAvatar> URiposteCombatComponent::MakeAvatar()
{
	// The arena may keep the avatar for longer than the component lives.
	const TWeakObjectPtr<URiposteCombatComponent> Weak(this);
	FRiposteAvatarCallbacks Callbacks;
	Callbacks.Owner = [Weak]
	{
		const URiposteCombatComponent* Combat = Weak.Get();
		return Combat != nullptr ? std::optional<FRiposteOwner>(Combat->AsOwner()) : std::nullopt;
	};
	Callbacks.Sync = [Weak]
	{
		if (URiposteCombatComponent* Combat = Weak.Get(); Combat != nullptr && Combat->Fighter)
		{
			Combat->SyncControl();
			Combat->SyncTags();
		}
	};
	Callbacks.Announce = [Weak](const riposte_event& Event)
	{
		if (URiposteCombatComponent* Combat = Weak.Get(); Combat != nullptr && Combat->Fighter)
		{
			Combat->Announce(Event);
		}
	};
	return std::make_shared<FRiposteAvatar>(std::move(Callbacks));
}

uint32 URiposteCombatComponent::IdOf(const AActor* Actor)
{
	const URiposteCombatComponent* Component =
	    Actor != nullptr ? Actor->FindComponentByClass<URiposteCombatComponent>() : nullptr;
	return Component != nullptr && Component->Fighter ? Component->Fighter->Id : RIPOSTE_NONE;
}

TArray<FString> URiposteCombatComponent::GetArchetypeNames() const
{
	TArray<FString> Names = Tables ? Tables->GetNames(RIPOSTE_KIND_ARCHETYPE) : TArray<FString>();
	Names.Add(TEXT("None"));
	return Names;
}

bool URiposteCombatComponent::Equip(FName Weapon, FName OffHand, FName Skeleton)
{
	// Spawning a weapon runs the game's code, which may end play.
	const std::shared_ptr<RiposteHost::FFighter> Armed = Fighter;
	const std::shared_ptr<FRiposteAvatar> Shown = Avatar;
	if (!Armed)
	{
		return false;
	}
	const uint32 Main = RiposteConvert::ToIndex(Armed->Tables(), RIPOSTE_KIND_WEAPON, Weapon);
	const uint32 Second = RiposteConvert::ToIndex(Armed->Tables(), RIPOSTE_KIND_WEAPON, OffHand);
	const uint32 Rig = RiposteConvert::ToIndex(Armed->Tables(), RIPOSTE_KIND_SKELETON, Skeleton);
	// The runtime would take a misspelt name for "none".
	if ((Second == RIPOSTE_NONE && !OffHand.IsNone()) || (Rig == RIPOSTE_NONE && !Skeleton.IsNone()))
	{
		return false;
	}
	if (Armed->View().equip(Main, Second, Skeleton.IsNone() ? Armed->Info().skeleton : Rig) != RIPOSTE_OK)
	{
		return false;
	}
	Shown->Hands.Show(AsOwner(), *Armed);
	return true;
}

void URiposteCombatComponent::SetBlade(ERiposteHand Hand, USceneComponent* Mesh, FName BaseSocket, FName TipSocket)
{
	if (Fighter)
	{
		Avatar->Hands.SetBlade(AsOwner(), static_cast<uint32>(Hand), Mesh, BaseSocket, TipSocket);
	}
}

AActor* URiposteCombatComponent::GetWeaponActor(ERiposteHand Hand) const
{
	return Fighter ? Avatar->Hands.ActorIn(static_cast<uint32>(Hand)) : nullptr;
}

bool URiposteCombatComponent::ReportContact(const FRiposteHit& Hit, AActor* Victim, FVector Origin, FVector Direction,
                                            int32 Hurtbox)
{
	if (!Fighter || Victim == nullptr || Hit.Run == 0 || Hit.Attacker != Fighter->Id)
	{
		return false;
	}
	riposte_contact Contact{};
	Contact.victim = IdOf(Victim);
	if (Contact.victim == RIPOSTE_NONE)
	{
		return Fighter->View().report_contact(Hit.Run, Hit.Index, RIPOSTE_OUTCOME_HIT) == RIPOSTE_OK;
	}
	Contact.attacker = Hit.Attacker;
	Contact.tables = Hit.Tables;
	Contact.moveset = Hit.Moveset;
	Contact.move = Hit.Move;
	Contact.hit = Hit.Index;
	Contact.run = Hit.Run;
	Contact.weapon = Hit.Weapon;
	Contact.has_origin = 1;
	Contact.origin = RiposteConvert::ToRuntime(Origin);
	Contact.direction = RiposteConvert::ToRuntime(Direction);
	Contact.hurtbox = static_cast<uint32>(FMath::Max(Hurtbox, 0));
	return Fighter->AddContact(Contact);
}

bool URiposteCombatComponent::GetHitProperty(const FRiposteHit& Hit, FName Property, double& Number,
                                             FString& Text) const
{
	const bool bIsCurrent = Fighter && Hit.Run != 0 && Hit.Tables == Fighter->Tables().info().checksum;
	const std::optional<riposte_hit_info> Info =
	    bIsCurrent ? Fighter->Tables().hit(Hit.Moveset, Hit.Move, Hit.Index) : std::nullopt;
	const std::optional<riposte_property> Found =
	    Info ? Fighter->Tables().property(Info->properties, RiposteConvert::ToText(Property).c_str()) : std::nullopt;
	const riposte_property Value = Found.value_or(riposte_property{});
	Number = Value.type == RIPOSTE_PROPERTY_BOOLEAN ? static_cast<double>(Value.integer) : Value.number;
	Text = RiposteConvert::ToString(Value.text);
	return Found.has_value();
}

bool URiposteCombatComponent::ForceMove(FName Move)
{
	return Fighter && Fighter->View().force_move(Fighter->Tables().find_move(
	                      Fighter->Info().moveset, RiposteConvert::ToText(Move).c_str())) == RIPOSTE_OK;
}

void URiposteCombatComponent::Interrupt()
{
	if (Fighter)
	{
		Fighter->View().interrupt();
	}
}

void URiposteCombatComponent::Stun(float Seconds)
{
	if (Fighter)
	{
		Fighter->View().stun(RiposteConvert::ToTicks(Fighter->Tables(), Seconds));
	}
}

void URiposteCombatComponent::SetHealth(int32 Health)
{
	if (Fighter)
	{
		Fighter->View().set_health(static_cast<uint32>(FMath::Max(Health, 0)));
	}
}

void URiposteCombatComponent::Revive(int32 Health)
{
	if (Fighter)
	{
		Fighter->View().revive(static_cast<uint32>(FMath::Max(Health, 1)));
	}
}

bool URiposteCombatComponent::SetAttackSpeed(float Speed)
{
	return Fighter && Fighter->View().set_speed(Speed) == RIPOSTE_OK;
}

bool URiposteCombatComponent::SetDamageScale(float Scale)
{
	return Fighter && Fighter->View().set_damage_scale(Scale) == RIPOSTE_OK;
}

bool URiposteCombatComponent::SetFaction(FName Faction)
{
	if (!Fighter)
	{
		return false;
	}
	const uint32 Index = RiposteConvert::ToIndex(Fighter->Tables(), RIPOSTE_KIND_FACTION, Faction);
	return (Index != RIPOSTE_NONE || Faction.IsNone()) && Fighter->View().set_faction(Index) == RIPOSTE_OK;
}

void URiposteCombatComponent::SetAttackable(bool bAttackable)
{
	if (Fighter)
	{
		Fighter->View().set_option(RIPOSTE_OPTION_UNATTACKABLE, !bAttackable);
	}
}

bool URiposteCombatComponent::SetResource(FName Resource, int32 Amount)
{
	return Fighter &&
	       Fighter->View().set_resource(RiposteConvert::ToIndex(Fighter->Tables(), RIPOSTE_KIND_RESOURCE, Resource),
	                                    Amount) == RIPOSTE_OK;
}

int32 URiposteCombatComponent::GetResource(FName Resource) const
{
	return Fighter
	           ? Fighter->View().resource(RiposteConvert::ToIndex(Fighter->Tables(), RIPOSTE_KIND_RESOURCE, Resource))
	           : 0;
}

void URiposteCombatComponent::LockOn(AActor* Victim)
{
	const uint32 Id = IdOf(Victim);
	if (Fighter)
	{
		Fighter->View().set_target(Id != RIPOSTE_NONE ? RIPOSTE_TARGET_LOCKED : RIPOSTE_TARGET_FREE, Id);
	}
}

void URiposteCombatComponent::NotifyTeleported()
{
	if (Fighter)
	{
		Avatar->bTeleported = true;
	}
}

FRiposteFighterState URiposteCombatComponent::GetState() const
{
	FRiposteFighterState State;
	if (!Fighter)
	{
		return State;
	}
	const riposte_fighter_info Info = Fighter->Info();
	const riposte::Tables& Baked = Fighter->Tables();
	State.Move = RiposteConvert::ToName(Baked.move(Info.moveset, Info.move).value_or(riposte_move_info{}).name);
	State.Frame = static_cast<int32>(Info.frame);
	State.Weapon = RiposteConvert::ToName(Baked.name(RIPOSTE_KIND_WEAPON, Info.weapon));
	State.OffHand = RiposteConvert::ToName(Baked.name(RIPOSTE_KIND_WEAPON, Info.off_hand));
	State.Pairing = static_cast<ERipostePairing>(Info.pairing);
	State.Health = static_cast<int32>(Info.health);
	State.MaxHealth = static_cast<int32>(Info.max_health);
	State.Poise = static_cast<int32>(Info.poise);
	State.bStunned = Info.stun > 0;
	State.bInHitStop = Info.hit_stop > 0;
	State.bCanWalk = Info.can_walk != 0;
	State.bAirborne = Info.is_airborne != 0;
	State.bPushed = Info.push_ticks > 0;
	State.bAsleep = Fighter->IsAsleep();
	State.Target = Subsystem->FindActor(Info.target);
	State.Lock = Subsystem->FindActor(Info.lock);
	return State;
}

AActor* URiposteCombatComponent::Perceive()
{
	return Fighter ? Subsystem->FindActor(Fighter->World().perceive(Fighter->Id)) : nullptr;
}

bool URiposteCombatComponent::GiveOrder(ERiposteOrder Order, AActor* Victim, FVector Point, bool bQueued)
{
	const uint32 Id = IdOf(Victim);
	return Fighter && (Order == ERiposteOrder::Move || Id != RIPOSTE_NONE) &&
	       Fighter->GiveOrder(static_cast<uint32>(Order), Id, RiposteConvert::ToRuntime(Point), bQueued) !=
	           RIPOSTE_NONE;
}

void URiposteCombatComponent::StopOrders()
{
	if (Fighter)
	{
		Fighter->World().stop(Fighter->Id);
	}
}
