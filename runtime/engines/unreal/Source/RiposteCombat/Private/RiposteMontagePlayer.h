#pragma once

#include "CoreMinimal.h"
#include "UObject/WeakObjectPtr.h"
#include "RiposteHost/ClipClock.h"
#include "RiposteOwner.h"

class UAnimInstance;
class UAnimMontage;

/** Keeps a montage in step with a fighter's clip. Nothing flows back: a move goes on if its montage is cut short. */
class FRiposteMontagePlayer
{
public:
	void Show(const FRiposteOwner& Combat, const RiposteHost::FClipClock& Clip);
	void Stop();

private:
	void Start(const FRiposteOwner& Combat, const RiposteHost::FClipClock& Clip);
	UAnimMontage* MontageFor(const FRiposteOwner& Combat, const RiposteHost::FClipClock& Clip);

	TWeakObjectPtr<UAnimInstance> Animator;
	TWeakObjectPtr<UAnimMontage> Playing;
	TArray<FString> WarnedOf;
	uint32 Serial = 0;
	float BlendOut = 0.f;
};
