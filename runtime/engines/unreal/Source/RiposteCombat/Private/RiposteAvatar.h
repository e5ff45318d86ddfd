#pragma once

#include "CoreMinimal.h"
#include "UObject/WeakObjectPtr.h"
#include "RiposteHands.h"
#include "RiposteHost/Fighter.h"
#include "RiposteMontagePlayer.h"
#include "RiposteWalker.h"

class URiposteCombatComponent;

/** A fighter's actor, as the arena sees it. It holds engine objects only weakly, so it may outlive any of them. */
class FRiposteAvatar final : public RiposteHost::IFighterHost
{
public:
	explicit FRiposteAvatar(URiposteCombatComponent& InComponent);

	virtual RiposteHost::FBodyPose ReadPose() override;
	virtual void Sync() override;
	virtual void OnEvent(const riposte_event& Event) override;
	virtual void Present(RiposteHost::FFighter& Fighter, double Seconds) override;

	/** Undoes all that it has done to the actor. */
	void Withdraw(URiposteCombatComponent& Combat);

	static FRiposteOwner OwnerOf(const URiposteCombatComponent& Combat);

	FRiposteHands Hands;
	bool bTeleported = false;

private:
	/** Null once play has ended. */
	URiposteCombatComponent* Fighting() const;
	void ShowWarp(const URiposteCombatComponent& Combat, const RiposteHost::FWarpTarget& Warp);

	TWeakObjectPtr<URiposteCombatComponent> Component;
	FRiposteMontagePlayer Montages;
	FRiposteWalker Walker;
	FName WarpName;
	const riposte::Tables* ArmedFrom = nullptr;
};
