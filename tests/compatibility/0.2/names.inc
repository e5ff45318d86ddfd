/* Written by `riposte bake --header`. Pass these names to the runtime's lookups. */

#define RPB_INPUT_A "A"
#define RPB_INPUT_B "B"
#define RPB_INPUT_C "C"
#define RPB_INPUT_Spare "Spare"

#define RPB_TAG_Air "Air"
#define RPB_TAG_Air_High "Air.High"
#define RPB_TAG_Attack "Attack"
#define RPB_TAG_Attack_Low "Attack.Low"
#define RPB_TAG_Combat "Combat"
#define RPB_TAG_Combat_Defence "Combat.Defence"
#define RPB_TAG_Combat_Defence_Armor "Combat.Defence.Armor"
#define RPB_TAG_Combat_Defence_Block "Combat.Defence.Block"
#define RPB_TAG_Combat_Defence_Invulnerable "Combat.Defence.Invulnerable"
#define RPB_TAG_Combat_Defence_Parry "Combat.Defence.Parry"
#define RPB_TAG_Combat_Reaction "Combat.Reaction"
#define RPB_TAG_Combat_Reaction_Death "Combat.Reaction.Death"
#define RPB_TAG_Combat_Reaction_GuardBreak "Combat.Reaction.GuardBreak"
#define RPB_TAG_Combat_Reaction_Hit "Combat.Reaction.Hit"
#define RPB_TAG_Combat_Reaction_Parried "Combat.Reaction.Parried"
#define RPB_TAG_Combat_Reaction_Wall "Combat.Reaction.Wall"
#define RPB_TAG_Combat_State "Combat.State"
#define RPB_TAG_Combat_State_Active "Combat.State.Active"
#define RPB_TAG_Combat_State_Airborne "Combat.State.Airborne"
#define RPB_TAG_Combat_State_Recovery "Combat.State.Recovery"
#define RPB_TAG_Combat_State_Startup "Combat.State.Startup"
#define RPB_TAG_Combat_State_Stunned "Combat.State.Stunned"
#define RPB_TAG_Combat_Window "Combat.Window"
#define RPB_TAG_Combat_Window_ComboBranch "Combat.Window.ComboBranch"
#define RPB_TAG_Combat_Window_DodgeCancel "Combat.Window.DodgeCancel"
#define RPB_TAG_Rage "Rage"
#define RPB_TAG_Status "Status"
#define RPB_TAG_Status_Burning "Status.Burning"
#define RPB_TAG_Status_Wet "Status.Wet"
#define RPB_TAG_Unused "Unused"

#define RPB_RESOURCE_bleed "bleed"
#define RPB_RESOURCE_fury "fury"
#define RPB_RESOURCE_mana "mana"

#define RPB_WEAPONTYPE_Sword "Sword"
#define RPB_WEAPONTYPE_Axe "Axe"

#define RPB_WEAPON_axe "axe"
#define RPB_WEAPON_sword "sword"

#define RPB_SKELETON_ghost "ghost"
#define RPB_SKELETON_hero "hero"

#define RPB_FIGHTER_brute "brute"
#define RPB_FIGHTER_duelist "duelist"
#define RPB_FIGHTER_veteran "veteran"

#define RPB_FACTION_Blue "Blue"
#define RPB_FACTION_Pink "Pink"
#define RPB_FACTION_Red "Red"

#define RPB_TACTICS_bold "bold"
#define RPB_TACTICS_timid "timid"
#define RPB_TACTICS_wary "wary"
#define RPB_TACTICS_wild "wild"

#define RPB_ATTACK_burst "burst"
#define RPB_ATTACK_cut "cut"
#define RPB_ATTACK_cuts "cuts"

#define RPB_MOVESET_heavy "heavy"
#define RPB_MOVESET_pair "pair"
#define RPB_MOVESET_sword "sword"

#define RPB_MOVE_burst "burst"
#define RPB_MOVE_cut "cut"
#define RPB_MOVE_dash "dash"
#define RPB_MOVE_finish "finish"
#define RPB_MOVE_guard "guard"
#define RPB_MOVE_reel "reel"

#define RPB_CUE_Whoosh "Whoosh"

#define RPB_PROPERTY_heavy "heavy"
#define RPB_PROPERTY_rank "rank"
#define RPB_PROPERTY_sparks "sparks"
#define RPB_PROPERTY_weight "weight"

#define RPB_DAMAGETYPE_Edge "Edge"
#define RPB_DAMAGETYPE_Blunt "Blunt"

#define RPB_STATUS_Status_Burning "Status.Burning"
#define RPB_STATUS_Status_Wet "Status.Wet"

#define RPB_CASE_counter "counter"
#define RPB_CASE_backstab "backstab"

#define RPB_RESPONSE_punish "punish"
#define RPB_RESPONSE_sidestep "sidestep"
