/* Written by scripts/freeze_release.py. Layouts are those of a 64-bit platform. */
#include <riposte/riposte.h>
#define KEEPS(claim) _Static_assert(claim, #claim)
KEEPS(RIPOSTE_ACTIVITY_ATTACKING == 6U);
KEEPS(RIPOSTE_ACTIVITY_CHASING == 4U);
KEEPS(RIPOSTE_ACTIVITY_CLOSING == 5U);
KEEPS(RIPOSTE_ACTIVITY_DEAD == 7U);
KEEPS(RIPOSTE_ACTIVITY_IDLE == 0U);
KEEPS(RIPOSTE_ACTIVITY_MOVING == 1U);
KEEPS(RIPOSTE_ACTIVITY_POSITIONING == 3U);
KEEPS(RIPOSTE_ACTIVITY_RESPONDING == 8U);
KEEPS(RIPOSTE_ACTIVITY_STRAFING == 2U);
KEEPS(RIPOSTE_AGENT_AUTONOMOUS == 4U);
KEEPS(RIPOSTE_AGENT_PLAYER == 8U);
KEEPS(RIPOSTE_ANSWER_DENIED == 1U);
KEEPS(RIPOSTE_ANSWER_GRANTED == 0U);
KEEPS(RIPOSTE_ANSWER_REDIRECTED == 2U);
KEEPS(RIPOSTE_ASLEEP == 17U);
KEEPS(RIPOSTE_BAD_SAVE == 15U);
KEEPS(RIPOSTE_BAD_SNAPSHOT == 13U);
KEEPS(RIPOSTE_CAUSE_BRANCH == 18U);
KEEPS(RIPOSTE_CAUSE_CHORD == 7U);
KEEPS(RIPOSTE_CAUSE_COOLDOWN == 16U);
KEEPS(RIPOSTE_CAUSE_DEAD == 21U);
KEEPS(RIPOSTE_CAUSE_DIRECTION == 5U);
KEEPS(RIPOSTE_CAUSE_ESCAPE == 33U);
KEEPS(RIPOSTE_CAUSE_HEALTH_TOO_HIGH == 25U);
KEEPS(RIPOSTE_CAUSE_HEALTH_TOO_LOW == 26U);
KEEPS(RIPOSTE_CAUSE_HELD == 4U);
KEEPS(RIPOSTE_CAUSE_HELD_FAST == 23U);
KEEPS(RIPOSTE_CAUSE_INTERRUPT == 19U);
KEEPS(RIPOSTE_CAUSE_MOTION == 6U);
KEEPS(RIPOSTE_CAUSE_MOVE_END == 2U);
KEEPS(RIPOSTE_CAUSE_NONE == 0U);
KEEPS(RIPOSTE_CAUSE_NO_TARGET == 10U);
KEEPS(RIPOSTE_CAUSE_OUTCOME == 17U);
KEEPS(RIPOSTE_CAUSE_RESOURCE == 15U);
KEEPS(RIPOSTE_CAUSE_STOPPED == 22U);
KEEPS(RIPOSTE_CAUSE_STUN == 3U);
KEEPS(RIPOSTE_CAUSE_TAG == 8U);
KEEPS(RIPOSTE_CAUSE_TARGET_ASPECT == 30U);
KEEPS(RIPOSTE_CAUSE_TARGET_BEARING == 29U);
KEEPS(RIPOSTE_CAUSE_TARGET_CUT_OFF == 24U);
KEEPS(RIPOSTE_CAUSE_TARGET_HEALTH == 13U);
KEEPS(RIPOSTE_CAUSE_TARGET_HEALTH_TOO_LOW == 27U);
KEEPS(RIPOSTE_CAUSE_TARGET_RESOURCE == 28U);
KEEPS(RIPOSTE_CAUSE_TARGET_SKELETON == 14U);
KEEPS(RIPOSTE_CAUSE_TARGET_TAG == 9U);
KEEPS(RIPOSTE_CAUSE_TARGET_TOO_FAR == 12U);
KEEPS(RIPOSTE_CAUSE_TARGET_TOO_HIGH == 31U);
KEEPS(RIPOSTE_CAUSE_TARGET_TOO_LOW == 32U);
KEEPS(RIPOSTE_CAUSE_TARGET_TOO_NEAR == 11U);
KEEPS(RIPOSTE_CAUSE_UNUSED == 20U);
KEEPS(RIPOSTE_CAUSE_WINDOW == 1U);
KEEPS(RIPOSTE_CONTACT_ARMORED == 2U);
KEEPS(RIPOSTE_CONTACT_GUARD_BROKEN == 8U);
KEEPS(RIPOSTE_CONTACT_LATE == 1U);
KEEPS(RIPOSTE_CONTACT_LETHAL == 16U);
KEEPS(RIPOSTE_CONTACT_POISE_BROKEN == 4U);
KEEPS(RIPOSTE_DEAD == 14U);
KEEPS(RIPOSTE_DENIED_COOLING_DOWN == 5U);
KEEPS(RIPOSTE_DENIED_ENGAGED == 9U);
KEEPS(RIPOSTE_DENIED_EXECUTING == 6U);
KEEPS(RIPOSTE_DENIED_KIND_FULL == 11U);
KEEPS(RIPOSTE_DENIED_NO_ATTACK == 3U);
KEEPS(RIPOSTE_DENIED_NO_TARGET == 2U);
KEEPS(RIPOSTE_DENIED_NO_TOKENS == 10U);
KEEPS(RIPOSTE_DENIED_RESERVED == 7U);
KEEPS(RIPOSTE_DENIED_TOO_COSTLY == 4U);
KEEPS(RIPOSTE_DENIED_TOO_SOON == 8U);
KEEPS(RIPOSTE_DENIED_UNABLE == 1U);
KEEPS(RIPOSTE_DIRECTION_ANY == 511U);
KEEPS(RIPOSTE_DIRECTION_BACK == 16U);
KEEPS(RIPOSTE_DIRECTION_BACK_LEFT == 32U);
KEEPS(RIPOSTE_DIRECTION_BACK_RIGHT == 8U);
KEEPS(RIPOSTE_DIRECTION_FORWARD == 1U);
KEEPS(RIPOSTE_DIRECTION_FORWARD_LEFT == 128U);
KEEPS(RIPOSTE_DIRECTION_FORWARD_RIGHT == 2U);
KEEPS(RIPOSTE_DIRECTION_LEFT == 64U);
KEEPS(RIPOSTE_DIRECTION_NEUTRAL == 256U);
KEEPS(RIPOSTE_DIRECTION_RIGHT == 4U);
KEEPS(RIPOSTE_DRAW_AIM == 3U);
KEEPS(RIPOSTE_DRAW_BLADE == 1U);
KEEPS(RIPOSTE_DRAW_BOX == 12U);
KEEPS(RIPOSTE_DRAW_HURTBOX == 13U);
KEEPS(RIPOSTE_DRAW_PREDICTION == 10U);
KEEPS(RIPOSTE_DRAW_PROJECTILE == 14U);
KEEPS(RIPOSTE_DRAW_PUSH == 15U);
KEEPS(RIPOSTE_DRAW_RAW_POINT == 7U);
KEEPS(RIPOSTE_DRAW_REACH == 2U);
KEEPS(RIPOSTE_DRAW_REDIRECT == 11U);
KEEPS(RIPOSTE_DRAW_REPAIRED_POINT == 8U);
KEEPS(RIPOSTE_DRAW_RING == 6U);
KEEPS(RIPOSTE_DRAW_ROUTE == 9U);
KEEPS(RIPOSTE_DRAW_SEARCH == 4U);
KEEPS(RIPOSTE_DRAW_WARP_GOAL == 5U);
KEEPS(RIPOSTE_DROPPED_BUSY == 1U);
KEEPS(RIPOSTE_DROPPED_BY_CHANCE == 0U);
KEEPS(RIPOSTE_DROPPED_DIED == 3U);
KEEPS(RIPOSTE_DROPPED_NO_BRANCH == 5U);
KEEPS(RIPOSTE_DROPPED_NO_TOKENS == 6U);
KEEPS(RIPOSTE_DROPPED_RETARGETED == 4U);
KEEPS(RIPOSTE_DROPPED_STOPPED == 7U);
KEEPS(RIPOSTE_DROPPED_STUNNED == 2U);
KEEPS(RIPOSTE_ENDED_BY_BRANCH == 1U);
KEEPS(RIPOSTE_ENDED_BY_CONTACT == 3U);
KEEPS(RIPOSTE_ENDED_BY_ESCAPE == 6U);
KEEPS(RIPOSTE_ENDED_BY_HOST == 2U);
KEEPS(RIPOSTE_ENDED_BY_LANDING == 5U);
KEEPS(RIPOSTE_ENDED_BY_MIGRATION == 4U);
KEEPS(RIPOSTE_ENDED_FINISHED == 0U);
KEEPS(RIPOSTE_ESCAPED_BY_CHANCE == 1U);
KEEPS(RIPOSTE_ESCAPED_BY_CLASH == 2U);
KEEPS(RIPOSTE_ESCAPED_BY_PRESS == 0U);
KEEPS(RIPOSTE_EVENTS_FULL == 4U);
KEEPS(RIPOSTE_EVENT_ALLY_TOUCHED == 50U);
KEEPS(RIPOSTE_EVENT_ATTACK_BEGAN == 30U);
KEEPS(RIPOSTE_EVENT_CASE_APPLIED == 43U);
KEEPS(RIPOSTE_EVENT_CONTACT_MADE == 14U);
KEEPS(RIPOSTE_EVENT_CONTACT_MISSED == 44U);
KEEPS(RIPOSTE_EVENT_CONTACT_TAKEN == 15U);
KEEPS(RIPOSTE_EVENT_COOLDOWN_DROPPED == 12U);
KEEPS(RIPOSTE_EVENT_CUE == 7U);
KEEPS(RIPOSTE_EVENT_DAMAGED == 36U);
KEEPS(RIPOSTE_EVENT_DIED == 18U);
KEEPS(RIPOSTE_EVENT_ESCAPED == 51U);
KEEPS(RIPOSTE_EVENT_GRANT_REFUSED == 40U);
KEEPS(RIPOSTE_EVENT_HEALED == 37U);
KEEPS(RIPOSTE_EVENT_HIT_CLOSED == 6U);
KEEPS(RIPOSTE_EVENT_HIT_OPENED == 5U);
KEEPS(RIPOSTE_EVENT_HIT_STOP_ENDED == 10U);
KEEPS(RIPOSTE_EVENT_HIT_STOP_STARTED == 9U);
KEEPS(RIPOSTE_EVENT_HIT_WALL == 46U);
KEEPS(RIPOSTE_EVENT_INPUT_EVICTED == 11U);
KEEPS(RIPOSTE_EVENT_LANDED == 47U);
KEEPS(RIPOSTE_EVENT_METER_EMPTY == 42U);
KEEPS(RIPOSTE_EVENT_METER_FULL == 41U);
KEEPS(RIPOSTE_EVENT_MOVE_ENDED == 2U);
KEEPS(RIPOSTE_EVENT_MOVE_STARTED == 1U);
KEEPS(RIPOSTE_EVENT_ORDER_ENDED == 31U);
KEEPS(RIPOSTE_EVENT_PHASE_CHANGED == 35U);
KEEPS(RIPOSTE_EVENT_PLAY_RATE_CHANGED == 8U);
KEEPS(RIPOSTE_EVENT_PRESS_VERDICT == 13U);
KEEPS(RIPOSTE_EVENT_PROJECTILE_ENDED == 49U);
KEEPS(RIPOSTE_EVENT_PROJECTILE_LAUNCHED == 48U);
KEEPS(RIPOSTE_EVENT_PUSHED == 45U);
KEEPS(RIPOSTE_EVENT_RELEASED == 25U);
KEEPS(RIPOSTE_EVENT_REQUEST_REDIRECTED == 28U);
KEEPS(RIPOSTE_EVENT_RESPONSE_BEGAN == 33U);
KEEPS(RIPOSTE_EVENT_RESPONSE_DROPPED == 34U);
KEEPS(RIPOSTE_EVENT_RESPONSE_SET_OFF == 32U);
KEEPS(RIPOSTE_EVENT_SEIZED == 24U);
KEEPS(RIPOSTE_EVENT_STATUS_ENDED == 39U);
KEEPS(RIPOSTE_EVENT_STATUS_STARTED == 38U);
KEEPS(RIPOSTE_EVENT_STRATEGY_REFUSED == 29U);
KEEPS(RIPOSTE_EVENT_STUN_ENDED == 17U);
KEEPS(RIPOSTE_EVENT_STUN_STARTED == 16U);
KEEPS(RIPOSTE_EVENT_TAG_EXPIRED == 23U);
KEEPS(RIPOSTE_EVENT_TAG_GRANTED == 22U);
KEEPS(RIPOSTE_EVENT_TARGET_CHANGED == 19U);
KEEPS(RIPOSTE_EVENT_TOKENS_GRANTED == 26U);
KEEPS(RIPOSTE_EVENT_TOKENS_RETURNED == 27U);
KEEPS(RIPOSTE_EVENT_WARP_ENDED == 21U);
KEEPS(RIPOSTE_EVENT_WARP_STARTED == 20U);
KEEPS(RIPOSTE_EVENT_WINDOW_CLOSED == 4U);
KEEPS(RIPOSTE_EVENT_WINDOW_OPENED == 3U);
KEEPS(RIPOSTE_EXPIRED_BY_IMMUNITY == 2U);
KEEPS(RIPOSTE_EXPIRED_CLEARED == 1U);
KEEPS(RIPOSTE_EXPIRED_RAN_OUT == 0U);
KEEPS(RIPOSTE_FORCE_ATTACK == 1U);
KEEPS(RIPOSTE_FORCE_STRAFE_ANGLE == 3U);
KEEPS(RIPOSTE_FORCE_STRAFE_COUNT == 5U);
KEEPS(RIPOSTE_FORCE_STRAFE_DIRECTION == 2U);
KEEPS(RIPOSTE_FORCE_STRAFE_DISTANCE == 4U);
KEEPS(RIPOSTE_FORCE_STRATEGY == 0U);
KEEPS(RIPOSTE_FROM_CONTACT == 2U);
KEEPS(RIPOSTE_FROM_GAME == 0U);
KEEPS(RIPOSTE_FROM_METER == 4U);
KEEPS(RIPOSTE_FROM_MOVE == 1U);
KEEPS(RIPOSTE_FROM_STATUS == 3U);
KEEPS(RIPOSTE_FROM_THROW == 5U);
KEEPS(RIPOSTE_HITBOX_ARC == 0U);
KEEPS(RIPOSTE_HITBOX_BOX == 1U);
KEEPS(RIPOSTE_HITBOX_PATH == 2U);
KEEPS(RIPOSTE_HITBOX_PROJECTILE == 3U);
KEEPS(RIPOSTE_ID_IN_USE == 18U);
KEEPS(RIPOSTE_INVALID_ARGUMENT == 1U);
KEEPS(RIPOSTE_KIND_ARCHETYPE == 6U);
KEEPS(RIPOSTE_KIND_ATTACK == 12U);
KEEPS(RIPOSTE_KIND_DAMAGE_TYPE == 9U);
KEEPS(RIPOSTE_KIND_FACTION == 7U);
KEEPS(RIPOSTE_KIND_INPUT == 0U);
KEEPS(RIPOSTE_KIND_MOVE == 11U);
KEEPS(RIPOSTE_KIND_MOVESET == 5U);
KEEPS(RIPOSTE_KIND_RESOURCE == 2U);
KEEPS(RIPOSTE_KIND_RESPONSE == 13U);
KEEPS(RIPOSTE_KIND_SKELETON == 4U);
KEEPS(RIPOSTE_KIND_STATUS == 10U);
KEEPS(RIPOSTE_KIND_TACTICS == 8U);
KEEPS(RIPOSTE_KIND_TAG == 1U);
KEEPS(RIPOSTE_KIND_WEAPON == 3U);
KEEPS(RIPOSTE_LIST_FULL == 5U);
KEEPS(RIPOSTE_LOST_ARCHETYPE == 64U);
KEEPS(RIPOSTE_LOST_ATTACK == 2048U);
KEEPS(RIPOSTE_LOST_COOLDOWN == 32U);
KEEPS(RIPOSTE_LOST_FACTION == 128U);
KEEPS(RIPOSTE_LOST_INPUT == 4U);
KEEPS(RIPOSTE_LOST_LOADOUT == 2U);
KEEPS(RIPOSTE_LOST_MOVE == 1U);
KEEPS(RIPOSTE_LOST_PROJECTILE == 1024U);
KEEPS(RIPOSTE_LOST_RESOURCE == 16U);
KEEPS(RIPOSTE_LOST_STATUS == 512U);
KEEPS(RIPOSTE_LOST_TACTICS == 256U);
KEEPS(RIPOSTE_LOST_TAG == 8U);
KEEPS(RIPOSTE_MEMORY_TOO_SMALL == 3U);
KEEPS(RIPOSTE_NONE == 4294967295U);
KEEPS(RIPOSTE_NOT_FOUND == 2U);
KEEPS(RIPOSTE_OK == 0U);
KEEPS(RIPOSTE_OPTION_AIRBORNE == 64U);
KEEPS(RIPOSTE_OPTION_IMMORTAL == 16U);
KEEPS(RIPOSTE_OPTION_OWN_CONTACTS == 32U);
KEEPS(RIPOSTE_OPTION_SELF_MOVING == 2U);
KEEPS(RIPOSTE_OPTION_UNATTACKABLE == 1U);
KEEPS(RIPOSTE_OPTION_WALKS == 128U);
KEEPS(RIPOSTE_ORDER_ATTACK == 4U);
KEEPS(RIPOSTE_ORDER_CIRCLE_STRAFE == 3U);
KEEPS(RIPOSTE_ORDER_ENDED_AGGRAVATED == 4U);
KEEPS(RIPOSTE_ORDER_ENDED_DIED == 5U);
KEEPS(RIPOSTE_ORDER_ENDED_DONE == 0U);
KEEPS(RIPOSTE_ORDER_ENDED_GAVE_UP == 3U);
KEEPS(RIPOSTE_ORDER_ENDED_RESPONDED == 6U);
KEEPS(RIPOSTE_ORDER_ENDED_STOPPED == 1U);
KEEPS(RIPOSTE_ORDER_ENDED_TARGET_LOST == 2U);
KEEPS(RIPOSTE_ORDER_FLANK == 2U);
KEEPS(RIPOSTE_ORDER_MAINTAIN_RING == 1U);
KEEPS(RIPOSTE_ORDER_MOVE == 5U);
KEEPS(RIPOSTE_ORDER_STRAFE == 0U);
KEEPS(RIPOSTE_OUTCOME_BLOCK == 2U);
KEEPS(RIPOSTE_OUTCOME_HIT == 1U);
KEEPS(RIPOSTE_OUTCOME_PARRIED == 4U);
KEEPS(RIPOSTE_PAIRING_INCOMPATIBLE == 3U);
KEEPS(RIPOSTE_PAIRING_PAIRED == 1U);
KEEPS(RIPOSTE_PAIRING_SINGLE == 0U);
KEEPS(RIPOSTE_PAIRING_SWAPPED == 2U);
KEEPS(RIPOSTE_PROJECTILE_CLASHED == 5U);
KEEPS(RIPOSTE_PROJECTILE_DESPAWNED == 7U);
KEEPS(RIPOSTE_PROJECTILE_HIT_GROUND == 4U);
KEEPS(RIPOSTE_PROJECTILE_HIT_WALL == 3U);
KEEPS(RIPOSTE_PROJECTILE_RAN_OUT == 1U);
KEEPS(RIPOSTE_PROJECTILE_REPLACED == 6U);
KEEPS(RIPOSTE_PROJECTILE_SPENT == 2U);
KEEPS(RIPOSTE_PROPERTY_BOOLEAN == 0U);
KEEPS(RIPOSTE_PROPERTY_INTEGER == 1U);
KEEPS(RIPOSTE_PROPERTY_NUMBER == 2U);
KEEPS(RIPOSTE_PROPERTY_TEXT == 3U);
KEEPS(RIPOSTE_PUSH_KNOCKBACK == 4U);
KEEPS(RIPOSTE_PUSH_LAUNCH == 1U);
KEEPS(RIPOSTE_PUSH_SLAM == 2U);
KEEPS(RIPOSTE_REFUSED_NO_ALLY == 1U);
KEEPS(RIPOSTE_REFUSED_NO_MOVE == 3U);
KEEPS(RIPOSTE_REFUSED_NO_TOKENS == 4U);
KEEPS(RIPOSTE_REFUSED_NO_WAY == 5U);
KEEPS(RIPOSTE_REFUSED_OFF_SCREEN == 2U);
KEEPS(RIPOSTE_RESULT_ALLY == 264U);
KEEPS(RIPOSTE_RESULT_BLOCK == 2U);
KEEPS(RIPOSTE_RESULT_FILTERED == 258U);
KEEPS(RIPOSTE_RESULT_HIT == 1U);
KEEPS(RIPOSTE_RESULT_INVULNERABLE == 257U);
KEEPS(RIPOSTE_RESULT_NO_ROOM == 262U);
KEEPS(RIPOSTE_RESULT_PARRIED == 4U);
KEEPS(RIPOSTE_RESULT_PENDING == 0U);
KEEPS(RIPOSTE_RESULT_REPEATED == 259U);
KEEPS(RIPOSTE_RESULT_SPENT == 260U);
KEEPS(RIPOSTE_RESULT_STALE == 261U);
KEEPS(RIPOSTE_RESULT_STOPPED == 263U);
KEEPS(RIPOSTE_RETURNED_ABORTED == 1U);
KEEPS(RIPOSTE_RETURNED_DESPAWNED == 4U);
KEEPS(RIPOSTE_RETURNED_DIED == 5U);
KEEPS(RIPOSTE_RETURNED_EXPIRED == 7U);
KEEPS(RIPOSTE_RETURNED_FINISHED == 0U);
KEEPS(RIPOSTE_RETURNED_MIGRATED == 13U);
KEEPS(RIPOSTE_RETURNED_NO_WAY == 11U);
KEEPS(RIPOSTE_RETURNED_PARTNER_LOST == 9U);
KEEPS(RIPOSTE_RETURNED_PHASE_CHANGED == 16U);
KEEPS(RIPOSTE_RETURNED_RESPONDED == 15U);
KEEPS(RIPOSTE_RETURNED_RETARGETED == 3U);
KEEPS(RIPOSTE_RETURNED_REVOKED == 8U);
KEEPS(RIPOSTE_RETURNED_SLEPT == 17U);
KEEPS(RIPOSTE_RETURNED_STUNNED == 2U);
KEEPS(RIPOSTE_RETURNED_TARGET_LOST == 6U);
KEEPS(RIPOSTE_RETURNED_TEST_FAILED == 14U);
KEEPS(RIPOSTE_RETURNED_TIMED_OUT == 10U);
KEEPS(RIPOSTE_RETURNED_UNPLAYABLE == 12U);
KEEPS(RIPOSTE_ROLE_FORCED == 8U);
KEEPS(RIPOSTE_ROLE_LEADER == 1U);
KEEPS(RIPOSTE_ROLE_OPENING == 16U);
KEEPS(RIPOSTE_ROLE_STAND_IN == 4U);
KEEPS(RIPOSTE_ROLE_SUPPORT == 2U);
KEEPS(RIPOSTE_SAVED_AGENT == 2U);
KEEPS(RIPOSTE_SAVED_FIGHTER == 1U);
KEEPS(RIPOSTE_SAVED_WORLD == 3U);
KEEPS(RIPOSTE_SAVE_TOO_NEW == 16U);
KEEPS(RIPOSTE_STAGE_CALL == 0U);
KEEPS(RIPOSTE_STAGE_RESOLVE == 3U);
KEEPS(RIPOSTE_STAGE_STEP == 2U);
KEEPS(RIPOSTE_STAGE_THINK == 1U);
KEEPS(RIPOSTE_STARTED_BY_ANYWHERE == 2U);
KEEPS(RIPOSTE_STARTED_BY_APPROACH == 5U);
KEEPS(RIPOSTE_STARTED_BY_BRANCH == 1U);
KEEPS(RIPOSTE_STARTED_BY_ENTRY == 0U);
KEEPS(RIPOSTE_STARTED_BY_HOST == 4U);
KEEPS(RIPOSTE_STARTED_BY_LANDING == 9U);
KEEPS(RIPOSTE_STARTED_BY_MIGRATION == 7U);
KEEPS(RIPOSTE_STARTED_BY_NEXT == 3U);
KEEPS(RIPOSTE_STARTED_BY_REACTION == 6U);
KEEPS(RIPOSTE_STARTED_BY_TACTICS == 8U);
KEEPS(RIPOSTE_STRAFE_AWAY == 1U);
KEEPS(RIPOSTE_STRAFE_LEFT == 2U);
KEEPS(RIPOSTE_STRAFE_RIGHT == 3U);
KEEPS(RIPOSTE_STRAFE_TOWARD == 0U);
KEEPS(RIPOSTE_STRATEGY_COOPERATIVE == 1U);
KEEPS(RIPOSTE_STRATEGY_SOLO == 0U);
KEEPS(RIPOSTE_STRATEGY_TIMED_TIER_ONE == 2U);
KEEPS(RIPOSTE_STRATEGY_TIMED_TIER_TWO == 3U);
KEEPS(RIPOSTE_STYLE_CIRCLE_STRAFE == 3U);
KEEPS(RIPOSTE_STYLE_COVER == 5U);
KEEPS(RIPOSTE_STYLE_FLANK == 2U);
KEEPS(RIPOSTE_STYLE_MAINTAIN_RING == 1U);
KEEPS(RIPOSTE_STYLE_STRAFE == 0U);
KEEPS(RIPOSTE_TABLES_BAD_CHECKSUM == 10U);
KEEPS(RIPOSTE_TABLES_BAD_MAGIC == 7U);
KEEPS(RIPOSTE_TABLES_BAD_RECORD == 12U);
KEEPS(RIPOSTE_TABLES_BAD_SECTION == 11U);
KEEPS(RIPOSTE_TABLES_BAD_SIZE == 8U);
KEEPS(RIPOSTE_TABLES_TOO_NEW == 9U);
KEEPS(RIPOSTE_TARGET_ASSIGNED == 2U);
KEEPS(RIPOSTE_TARGET_FREE == 0U);
KEEPS(RIPOSTE_TARGET_LOCKED == 1U);
KEEPS(RIPOSTE_TICKS_LOST == 19U);
KEEPS(RIPOSTE_TRIGGER_AUTOMATIC == 5U);
KEEPS(RIPOSTE_TRIGGER_DOWN == 3U);
KEEPS(RIPOSTE_TRIGGER_HOLD == 2U);
KEEPS(RIPOSTE_TRIGGER_PRESS == 0U);
KEEPS(RIPOSTE_TRIGGER_RELEASE == 1U);
KEEPS(RIPOSTE_TRIGGER_UP == 4U);
KEEPS(RIPOSTE_VERDICT_BLOCKED == 4U);
KEEPS(RIPOSTE_VERDICT_CANNOT_PAY == 5U);
KEEPS(RIPOSTE_VERDICT_COOLING_DOWN == 6U);
KEEPS(RIPOSTE_VERDICT_EVICTED == 11U);
KEEPS(RIPOSTE_VERDICT_FIRED == 0U);
KEEPS(RIPOSTE_VERDICT_FLUSHED == 10U);
KEEPS(RIPOSTE_VERDICT_LOST == 8U);
KEEPS(RIPOSTE_VERDICT_MISSING_TAG == 3U);
KEEPS(RIPOSTE_VERDICT_NO_BRANCH == 9U);
KEEPS(RIPOSTE_VERDICT_TOO_EARLY == 1U);
KEEPS(RIPOSTE_VERDICT_TOO_LATE == 2U);
KEEPS(RIPOSTE_VERDICT_WRONG_OUTCOME == 7U);
KEEPS(RIPOSTE_WRONG_TABLES == 6U);
KEEPS(sizeof(riposte_answer) >= 16U);
KEEPS(offsetof(riposte_answer, size) == 0U);
KEEPS(sizeof(((riposte_answer*)0)->size) == 4U);
KEEPS(offsetof(riposte_answer, result) == 4U);
KEEPS(sizeof(((riposte_answer*)0)->result) == 4U);
KEEPS(offsetof(riposte_answer, reason) == 8U);
KEEPS(sizeof(((riposte_answer*)0)->reason) == 4U);
KEEPS(offsetof(riposte_answer, holder) == 12U);
KEEPS(sizeof(((riposte_answer*)0)->holder) == 4U);
KEEPS(sizeof(riposte_place) >= 56U);
KEEPS(offsetof(riposte_place, size) == 0U);
KEEPS(sizeof(((riposte_place*)0)->size) == 4U);
KEEPS(offsetof(riposte_place, holds) == 4U);
KEEPS(sizeof(((riposte_place*)0)->holds) == 4U);
KEEPS(offsetof(riposte_place, raw) == 8U);
KEEPS(sizeof(((riposte_place*)0)->raw) == 24U);
KEEPS(offsetof(riposte_place, destination) == 32U);
KEEPS(sizeof(((riposte_place*)0)->destination) == 24U);
KEEPS(sizeof(riposte_order) >= 40U);
KEEPS(offsetof(riposte_order, size) == 0U);
KEEPS(sizeof(((riposte_order*)0)->size) == 4U);
KEEPS(offsetof(riposte_order, kind) == 4U);
KEEPS(sizeof(((riposte_order*)0)->kind) == 4U);
KEEPS(offsetof(riposte_order, target) == 8U);
KEEPS(sizeof(((riposte_order*)0)->target) == 4U);
KEEPS(offsetof(riposte_order, is_queued) == 12U);
KEEPS(sizeof(((riposte_order*)0)->is_queued) == 4U);
KEEPS(offsetof(riposte_order, point) == 16U);
KEEPS(sizeof(((riposte_order*)0)->point) == 24U);
KEEPS(sizeof(riposte_agent_info) >= 104U);
KEEPS(offsetof(riposte_agent_info, size) == 0U);
KEEPS(sizeof(((riposte_agent_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_agent_info, tactics) == 4U);
KEEPS(sizeof(((riposte_agent_info*)0)->tactics) == 4U);
KEEPS(offsetof(riposte_agent_info, options) == 8U);
KEEPS(sizeof(((riposte_agent_info*)0)->options) == 4U);
KEEPS(offsetof(riposte_agent_info, activity) == 12U);
KEEPS(sizeof(((riposte_agent_info*)0)->activity) == 4U);
KEEPS(offsetof(riposte_agent_info, target) == 16U);
KEEPS(sizeof(((riposte_agent_info*)0)->target) == 4U);
KEEPS(offsetof(riposte_agent_info, can_see) == 20U);
KEEPS(sizeof(((riposte_agent_info*)0)->can_see) == 4U);
KEEPS(offsetof(riposte_agent_info, in_range) == 24U);
KEEPS(sizeof(((riposte_agent_info*)0)->in_range) == 4U);
KEEPS(offsetof(riposte_agent_info, orders) == 28U);
KEEPS(sizeof(((riposte_agent_info*)0)->orders) == 4U);
KEEPS(offsetof(riposte_agent_info, order) == 32U);
KEEPS(sizeof(((riposte_agent_info*)0)->order) == 4U);
KEEPS(offsetof(riposte_agent_info, waited) == 36U);
KEEPS(sizeof(((riposte_agent_info*)0)->waited) == 4U);
KEEPS(offsetof(riposte_agent_info, tokens) == 40U);
KEEPS(sizeof(((riposte_agent_info*)0)->tokens) == 4U);
KEEPS(offsetof(riposte_agent_info, grant_target) == 44U);
KEEPS(sizeof(((riposte_agent_info*)0)->grant_target) == 4U);
KEEPS(offsetof(riposte_agent_info, strategy) == 48U);
KEEPS(sizeof(((riposte_agent_info*)0)->strategy) == 4U);
KEEPS(offsetof(riposte_agent_info, attack) == 52U);
KEEPS(sizeof(((riposte_agent_info*)0)->attack) == 4U);
KEEPS(offsetof(riposte_agent_info, squad) == 56U);
KEEPS(sizeof(((riposte_agent_info*)0)->squad) == 4U);
KEEPS(offsetof(riposte_agent_info, role) == 60U);
KEEPS(sizeof(((riposte_agent_info*)0)->role) == 4U);
KEEPS(offsetof(riposte_agent_info, pool_capacity) == 64U);
KEEPS(sizeof(((riposte_agent_info*)0)->pool_capacity) == 4U);
KEEPS(offsetof(riposte_agent_info, pool_held) == 68U);
KEEPS(sizeof(((riposte_agent_info*)0)->pool_held) == 4U);
KEEPS(offsetof(riposte_agent_info, pool_holders) == 72U);
KEEPS(sizeof(((riposte_agent_info*)0)->pool_holders) == 4U);
KEEPS(offsetof(riposte_agent_info, pool_engagements) == 76U);
KEEPS(sizeof(((riposte_agent_info*)0)->pool_engagements) == 4U);
KEEPS(offsetof(riposte_agent_info, predicted) == 80U);
KEEPS(sizeof(((riposte_agent_info*)0)->predicted) == 24U);
KEEPS(sizeof(riposte_vector) == 24U);
KEEPS(offsetof(riposte_vector, x) == 0U);
KEEPS(sizeof(((riposte_vector*)0)->x) == 8U);
KEEPS(offsetof(riposte_vector, y) == 8U);
KEEPS(sizeof(((riposte_vector*)0)->y) == 8U);
KEEPS(offsetof(riposte_vector, z) == 16U);
KEEPS(sizeof(((riposte_vector*)0)->z) == 8U);
KEEPS(sizeof(riposte_body) >= 56U);
KEEPS(offsetof(riposte_body, size) == 0U);
KEEPS(sizeof(((riposte_body*)0)->size) == 4U);
KEEPS(offsetof(riposte_body, teleported) == 4U);
KEEPS(sizeof(((riposte_body*)0)->teleported) == 4U);
KEEPS(offsetof(riposte_body, position) == 8U);
KEEPS(sizeof(((riposte_body*)0)->position) == 24U);
KEEPS(offsetof(riposte_body, yaw) == 32U);
KEEPS(sizeof(((riposte_body*)0)->yaw) == 8U);
KEEPS(offsetof(riposte_body, radius) == 40U);
KEEPS(sizeof(((riposte_body*)0)->radius) == 8U);
KEEPS(offsetof(riposte_body, height) == 48U);
KEEPS(sizeof(((riposte_body*)0)->height) == 8U);
KEEPS(sizeof(riposte_warp) >= 72U);
KEEPS(offsetof(riposte_warp, size) == 0U);
KEEPS(sizeof(((riposte_warp*)0)->size) == 4U);
KEEPS(offsetof(riposte_warp, translates) == 4U);
KEEPS(sizeof(((riposte_warp*)0)->translates) == 4U);
KEEPS(offsetof(riposte_warp, name) == 8U);
KEEPS(sizeof(((riposte_warp*)0)->name) == 8U);
KEEPS(offsetof(riposte_warp, goal) == 16U);
KEEPS(sizeof(((riposte_warp*)0)->goal) == 24U);
KEEPS(offsetof(riposte_warp, yaw) == 40U);
KEEPS(sizeof(((riposte_warp*)0)->yaw) == 8U);
KEEPS(offsetof(riposte_warp, travel) == 48U);
KEEPS(sizeof(((riposte_warp*)0)->travel) == 8U);
KEEPS(offsetof(riposte_warp, scale) == 56U);
KEEPS(sizeof(((riposte_warp*)0)->scale) == 8U);
KEEPS(offsetof(riposte_warp, shortfall) == 64U);
KEEPS(sizeof(((riposte_warp*)0)->shortfall) == 8U);
KEEPS(sizeof(riposte_gain) == 8U);
KEEPS(offsetof(riposte_gain, resource) == 0U);
KEEPS(sizeof(((riposte_gain*)0)->resource) == 4U);
KEEPS(offsetof(riposte_gain, amount) == 4U);
KEEPS(sizeof(((riposte_gain*)0)->amount) == 4U);
KEEPS(sizeof(riposte_grant) == 16U);
KEEPS(offsetof(riposte_grant, tag) == 0U);
KEEPS(sizeof(((riposte_grant*)0)->tag) == 4U);
KEEPS(offsetof(riposte_grant, ticks) == 4U);
KEEPS(sizeof(((riposte_grant*)0)->ticks) == 4U);
KEEPS(offsetof(riposte_grant, chance) == 8U);
KEEPS(sizeof(((riposte_grant*)0)->chance) == 8U);
KEEPS(sizeof(riposte_effect) >= 112U);
KEEPS(offsetof(riposte_effect, size) == 0U);
KEEPS(sizeof(((riposte_effect*)0)->size) == 4U);
KEEPS(offsetof(riposte_effect, source) == 4U);
KEEPS(sizeof(((riposte_effect*)0)->source) == 4U);
KEEPS(offsetof(riposte_effect, ignores_invulnerability) == 8U);
KEEPS(sizeof(((riposte_effect*)0)->ignores_invulnerability) == 4U);
KEEPS(offsetof(riposte_effect, damage) == 12U);
KEEPS(sizeof(((riposte_effect*)0)->damage) == 4U);
KEEPS(offsetof(riposte_effect, damage_type) == 16U);
KEEPS(sizeof(((riposte_effect*)0)->damage_type) == 4U);
KEEPS(offsetof(riposte_effect, heal) == 20U);
KEEPS(sizeof(((riposte_effect*)0)->heal) == 4U);
KEEPS(offsetof(riposte_effect, reaction) == 24U);
KEEPS(sizeof(((riposte_effect*)0)->reaction) == 4U);
KEEPS(offsetof(riposte_effect, stun) == 28U);
KEEPS(sizeof(((riposte_effect*)0)->stun) == 4U);
KEEPS(offsetof(riposte_effect, clear_count) == 32U);
KEEPS(sizeof(((riposte_effect*)0)->clear_count) == 4U);
KEEPS(offsetof(riposte_effect, gain_count) == 36U);
KEEPS(sizeof(((riposte_effect*)0)->gain_count) == 4U);
KEEPS(offsetof(riposte_effect, grant_count) == 40U);
KEEPS(sizeof(((riposte_effect*)0)->grant_count) == 4U);
KEEPS(offsetof(riposte_effect, clears) == 48U);
KEEPS(sizeof(((riposte_effect*)0)->clears) == 8U);
KEEPS(offsetof(riposte_effect, gains) == 56U);
KEEPS(sizeof(((riposte_effect*)0)->gains) == 8U);
KEEPS(offsetof(riposte_effect, grants) == 64U);
KEEPS(sizeof(((riposte_effect*)0)->grants) == 8U);
KEEPS(offsetof(riposte_effect, push_away) == 72U);
KEEPS(sizeof(((riposte_effect*)0)->push_away) == 8U);
KEEPS(offsetof(riposte_effect, push_forward) == 80U);
KEEPS(sizeof(((riposte_effect*)0)->push_forward) == 8U);
KEEPS(offsetof(riposte_effect, push_right) == 88U);
KEEPS(sizeof(((riposte_effect*)0)->push_right) == 8U);
KEEPS(offsetof(riposte_effect, push_up) == 96U);
KEEPS(sizeof(((riposte_effect*)0)->push_up) == 8U);
KEEPS(offsetof(riposte_effect, push_ticks) == 104U);
KEEPS(sizeof(((riposte_effect*)0)->push_ticks) == 4U);
KEEPS(sizeof(riposte_status_info) >= 32U);
KEEPS(offsetof(riposte_status_info, size) == 0U);
KEEPS(sizeof(((riposte_status_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_status_info, is_active) == 4U);
KEEPS(sizeof(((riposte_status_info*)0)->is_active) == 4U);
KEEPS(offsetof(riposte_status_info, tag) == 8U);
KEEPS(sizeof(((riposte_status_info*)0)->tag) == 4U);
KEEPS(offsetof(riposte_status_info, source) == 12U);
KEEPS(sizeof(((riposte_status_info*)0)->source) == 4U);
KEEPS(offsetof(riposte_status_info, ticks_left) == 16U);
KEEPS(sizeof(((riposte_status_info*)0)->ticks_left) == 4U);
KEEPS(offsetof(riposte_status_info, next_pulse) == 20U);
KEEPS(sizeof(((riposte_status_info*)0)->next_pulse) == 4U);
KEEPS(offsetof(riposte_status_info, name) == 24U);
KEEPS(sizeof(((riposte_status_info*)0)->name) == 8U);
KEEPS(sizeof(riposte_case_info) >= 24U);
KEEPS(offsetof(riposte_case_info, size) == 0U);
KEEPS(sizeof(((riposte_case_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_case_info, extra_stun) == 4U);
KEEPS(sizeof(((riposte_case_info*)0)->extra_stun) == 4U);
KEEPS(offsetof(riposte_case_info, damage_scale) == 8U);
KEEPS(sizeof(((riposte_case_info*)0)->damage_scale) == 8U);
KEEPS(offsetof(riposte_case_info, name) == 16U);
KEEPS(sizeof(((riposte_case_info*)0)->name) == 8U);
KEEPS(sizeof(riposte_event) >= 304U);
KEEPS(offsetof(riposte_event, type) == 0U);
KEEPS(sizeof(((riposte_event*)0)->type) == 4U);
KEEPS(offsetof(riposte_event, tick) == 4U);
KEEPS(sizeof(((riposte_event*)0)->tick) == 4U);
KEEPS(offsetof(riposte_event, moveset) == 8U);
KEEPS(sizeof(((riposte_event*)0)->moveset) == 4U);
KEEPS(offsetof(riposte_event, move) == 12U);
KEEPS(sizeof(((riposte_event*)0)->move) == 4U);
KEEPS(offsetof(riposte_event, run) == 16U);
KEEPS(sizeof(((riposte_event*)0)->run) == 4U);
KEEPS(offsetof(riposte_event, frame) == 20U);
KEEPS(sizeof(((riposte_event*)0)->frame) == 4U);
KEEPS(offsetof(riposte_event, index) == 24U);
KEEPS(sizeof(((riposte_event*)0)->index) == 4U);
KEEPS(offsetof(riposte_event, detail) == 28U);
KEEPS(sizeof(((riposte_event*)0)->detail) == 4U);
KEEPS(offsetof(riposte_event, fighter) == 32U);
KEEPS(sizeof(((riposte_event*)0)->fighter) == 4U);
KEEPS(offsetof(riposte_event, other) == 36U);
KEEPS(sizeof(((riposte_event*)0)->other) == 4U);
KEEPS(offsetof(riposte_event, weapon) == 40U);
KEEPS(sizeof(((riposte_event*)0)->weapon) == 4U);
KEEPS(offsetof(riposte_event, flags) == 44U);
KEEPS(sizeof(((riposte_event*)0)->flags) == 4U);
KEEPS(offsetof(riposte_event, tables) == 48U);
KEEPS(sizeof(((riposte_event*)0)->tables) == 4U);
KEEPS(offsetof(riposte_event, amount) == 56U);
KEEPS(sizeof(((riposte_event*)0)->amount) == 8U);
KEEPS(offsetof(riposte_event, move_name) == 64U);
KEEPS(sizeof(((riposte_event*)0)->move_name) == 8U);
KEEPS(offsetof(riposte_event, name) == 72U);
KEEPS(sizeof(((riposte_event*)0)->name) == 8U);
KEEPS(offsetof(riposte_event, clip) == 80U);
KEEPS(sizeof(((riposte_event*)0)->clip) == 8U);
KEEPS(offsetof(riposte_event, section) == 88U);
KEEPS(sizeof(((riposte_event*)0)->section) == 8U);
KEEPS(offsetof(riposte_event, asset) == 96U);
KEEPS(sizeof(((riposte_event*)0)->asset) == 8U);
KEEPS(offsetof(riposte_event, slot) == 104U);
KEEPS(sizeof(((riposte_event*)0)->slot) == 8U);
KEEPS(offsetof(riposte_event, split_bone) == 112U);
KEEPS(sizeof(((riposte_event*)0)->split_bone) == 8U);
KEEPS(offsetof(riposte_event, play_rate) == 120U);
KEEPS(sizeof(((riposte_event*)0)->play_rate) == 8U);
KEEPS(offsetof(riposte_event, clip_time) == 128U);
KEEPS(sizeof(((riposte_event*)0)->clip_time) == 8U);
KEEPS(offsetof(riposte_event, blend_in) == 136U);
KEEPS(sizeof(((riposte_event*)0)->blend_in) == 8U);
KEEPS(offsetof(riposte_event, blend_out) == 144U);
KEEPS(sizeof(((riposte_event*)0)->blend_out) == 8U);
KEEPS(offsetof(riposte_event, loops) == 152U);
KEEPS(sizeof(((riposte_event*)0)->loops) == 4U);
KEEPS(offsetof(riposte_event, goal) == 160U);
KEEPS(sizeof(((riposte_event*)0)->goal) == 24U);
KEEPS(offsetof(riposte_event, scale) == 184U);
KEEPS(sizeof(((riposte_event*)0)->scale) == 8U);
KEEPS(offsetof(riposte_event, verdict) == 192U);
KEEPS(sizeof(((riposte_event*)0)->verdict) == 8U);
KEEPS(offsetof(riposte_event, hit_moveset) == 200U);
KEEPS(sizeof(((riposte_event*)0)->hit_moveset) == 4U);
KEEPS(offsetof(riposte_event, hit_move) == 204U);
KEEPS(sizeof(((riposte_event*)0)->hit_move) == 4U);
KEEPS(offsetof(riposte_event, stage) == 208U);
KEEPS(sizeof(((riposte_event*)0)->stage) == 4U);
KEEPS(offsetof(riposte_event, base_damage) == 212U);
KEEPS(sizeof(((riposte_event*)0)->base_damage) == 4U);
KEEPS(offsetof(riposte_event, velocity) == 216U);
KEEPS(sizeof(((riposte_event*)0)->velocity) == 24U);
KEEPS(offsetof(riposte_event, projectile) == 240U);
KEEPS(sizeof(((riposte_event*)0)->projectile) == 4U);
KEEPS(offsetof(riposte_event, hurtbox) == 244U);
KEEPS(sizeof(((riposte_event*)0)->hurtbox) == 4U);
KEEPS(offsetof(riposte_event, point) == 248U);
KEEPS(sizeof(((riposte_event*)0)->point) == 24U);
KEEPS(offsetof(riposte_event, direction) == 272U);
KEEPS(sizeof(((riposte_event*)0)->direction) == 24U);
KEEPS(offsetof(riposte_event, hit_run) == 296U);
KEEPS(sizeof(((riposte_event*)0)->hit_run) == 4U);
KEEPS(offsetof(riposte_event, hit_round) == 300U);
KEEPS(sizeof(((riposte_event*)0)->hit_round) == 4U);
KEEPS(sizeof(riposte_event_list) >= 32U);
KEEPS(offsetof(riposte_event_list, size) == 0U);
KEEPS(sizeof(((riposte_event_list*)0)->size) == 4U);
KEEPS(offsetof(riposte_event_list, event_size) == 4U);
KEEPS(sizeof(((riposte_event_list*)0)->event_size) == 4U);
KEEPS(offsetof(riposte_event_list, capacity) == 8U);
KEEPS(sizeof(((riposte_event_list*)0)->capacity) == 4U);
KEEPS(offsetof(riposte_event_list, count) == 12U);
KEEPS(sizeof(((riposte_event_list*)0)->count) == 4U);
KEEPS(offsetof(riposte_event_list, events) == 16U);
KEEPS(sizeof(((riposte_event_list*)0)->events) == 8U);
KEEPS(offsetof(riposte_event_list, tracer) == 24U);
KEEPS(sizeof(((riposte_event_list*)0)->tracer) == 8U);
KEEPS(sizeof(riposte_fighter_info) >= 176U);
KEEPS(offsetof(riposte_fighter_info, size) == 0U);
KEEPS(sizeof(((riposte_fighter_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_fighter_info, tick) == 4U);
KEEPS(sizeof(((riposte_fighter_info*)0)->tick) == 4U);
KEEPS(offsetof(riposte_fighter_info, weapon) == 8U);
KEEPS(sizeof(((riposte_fighter_info*)0)->weapon) == 4U);
KEEPS(offsetof(riposte_fighter_info, off_hand) == 12U);
KEEPS(sizeof(((riposte_fighter_info*)0)->off_hand) == 4U);
KEEPS(offsetof(riposte_fighter_info, skeleton) == 16U);
KEEPS(sizeof(((riposte_fighter_info*)0)->skeleton) == 4U);
KEEPS(offsetof(riposte_fighter_info, pairing) == 20U);
KEEPS(sizeof(((riposte_fighter_info*)0)->pairing) == 4U);
KEEPS(offsetof(riposte_fighter_info, moveset) == 24U);
KEEPS(sizeof(((riposte_fighter_info*)0)->moveset) == 4U);
KEEPS(offsetof(riposte_fighter_info, move) == 28U);
KEEPS(sizeof(((riposte_fighter_info*)0)->move) == 4U);
KEEPS(offsetof(riposte_fighter_info, frame) == 32U);
KEEPS(sizeof(((riposte_fighter_info*)0)->frame) == 4U);
KEEPS(offsetof(riposte_fighter_info, run) == 36U);
KEEPS(sizeof(((riposte_fighter_info*)0)->run) == 4U);
KEEPS(offsetof(riposte_fighter_info, hit_stop) == 40U);
KEEPS(sizeof(((riposte_fighter_info*)0)->hit_stop) == 4U);
KEEPS(offsetof(riposte_fighter_info, aim_x) == 48U);
KEEPS(sizeof(((riposte_fighter_info*)0)->aim_x) == 8U);
KEEPS(offsetof(riposte_fighter_info, aim_y) == 56U);
KEEPS(sizeof(((riposte_fighter_info*)0)->aim_y) == 8U);
KEEPS(offsetof(riposte_fighter_info, id) == 64U);
KEEPS(sizeof(((riposte_fighter_info*)0)->id) == 4U);
KEEPS(offsetof(riposte_fighter_info, archetype) == 68U);
KEEPS(sizeof(((riposte_fighter_info*)0)->archetype) == 4U);
KEEPS(offsetof(riposte_fighter_info, faction) == 72U);
KEEPS(sizeof(((riposte_fighter_info*)0)->faction) == 4U);
KEEPS(offsetof(riposte_fighter_info, health) == 76U);
KEEPS(sizeof(((riposte_fighter_info*)0)->health) == 4U);
KEEPS(offsetof(riposte_fighter_info, max_health) == 80U);
KEEPS(sizeof(((riposte_fighter_info*)0)->max_health) == 4U);
KEEPS(offsetof(riposte_fighter_info, poise) == 84U);
KEEPS(sizeof(((riposte_fighter_info*)0)->poise) == 4U);
KEEPS(offsetof(riposte_fighter_info, stun) == 88U);
KEEPS(sizeof(((riposte_fighter_info*)0)->stun) == 4U);
KEEPS(offsetof(riposte_fighter_info, held_by) == 92U);
KEEPS(sizeof(((riposte_fighter_info*)0)->held_by) == 4U);
KEEPS(offsetof(riposte_fighter_info, target) == 96U);
KEEPS(sizeof(((riposte_fighter_info*)0)->target) == 4U);
KEEPS(offsetof(riposte_fighter_info, lock) == 100U);
KEEPS(sizeof(((riposte_fighter_info*)0)->lock) == 4U);
KEEPS(offsetof(riposte_fighter_info, can_walk) == 104U);
KEEPS(sizeof(((riposte_fighter_info*)0)->can_walk) == 4U);
KEEPS(offsetof(riposte_fighter_info, can_be_attacked) == 108U);
KEEPS(sizeof(((riposte_fighter_info*)0)->can_be_attacked) == 4U);
KEEPS(offsetof(riposte_fighter_info, position) == 112U);
KEEPS(sizeof(((riposte_fighter_info*)0)->position) == 24U);
KEEPS(offsetof(riposte_fighter_info, yaw) == 136U);
KEEPS(sizeof(((riposte_fighter_info*)0)->yaw) == 8U);
KEEPS(offsetof(riposte_fighter_info, speed) == 144U);
KEEPS(sizeof(((riposte_fighter_info*)0)->speed) == 8U);
KEEPS(offsetof(riposte_fighter_info, walk_speed) == 152U);
KEEPS(sizeof(((riposte_fighter_info*)0)->walk_speed) == 8U);
KEEPS(offsetof(riposte_fighter_info, is_airborne) == 160U);
KEEPS(sizeof(((riposte_fighter_info*)0)->is_airborne) == 4U);
KEEPS(offsetof(riposte_fighter_info, push_ticks) == 164U);
KEEPS(sizeof(((riposte_fighter_info*)0)->push_ticks) == 4U);
KEEPS(offsetof(riposte_fighter_info, rise_speed) == 168U);
KEEPS(sizeof(((riposte_fighter_info*)0)->rise_speed) == 8U);
KEEPS(sizeof(riposte_next_move) == 128U);
KEEPS(offsetof(riposte_next_move, move) == 0U);
KEEPS(sizeof(((riposte_next_move*)0)->move) == 4U);
KEEPS(offsetof(riposte_next_move, list) == 4U);
KEEPS(sizeof(((riposte_next_move*)0)->list) == 4U);
KEEPS(offsetof(riposte_next_move, branch) == 8U);
KEEPS(sizeof(((riposte_next_move*)0)->branch) == 4U);
KEEPS(offsetof(riposte_next_move, priority) == 12U);
KEEPS(sizeof(((riposte_next_move*)0)->priority) == 4U);
KEEPS(offsetof(riposte_next_move, name) == 16U);
KEEPS(sizeof(((riposte_next_move*)0)->name) == 8U);
KEEPS(offsetof(riposte_next_move, inputs) == 24U);
KEEPS(sizeof(((riposte_next_move*)0)->inputs) == 8U);
KEEPS(offsetof(riposte_next_move, trigger) == 32U);
KEEPS(sizeof(((riposte_next_move*)0)->trigger) == 4U);
KEEPS(offsetof(riposte_next_move, directions) == 36U);
KEEPS(sizeof(((riposte_next_move*)0)->directions) == 4U);
KEEPS(offsetof(riposte_next_move, held) == 40U);
KEEPS(sizeof(((riposte_next_move*)0)->held) == 4U);
KEEPS(offsetof(riposte_next_move, charge) == 44U);
KEEPS(sizeof(((riposte_next_move*)0)->charge) == 4U);
KEEPS(offsetof(riposte_next_move, motion_count) == 48U);
KEEPS(sizeof(((riposte_next_move*)0)->motion_count) == 4U);
KEEPS(offsetof(riposte_next_move, motion) == 52U);
KEEPS(sizeof(((riposte_next_move*)0)->motion) == 48U);
KEEPS(offsetof(riposte_next_move, opens_in) == 100U);
KEEPS(sizeof(((riposte_next_move*)0)->opens_in) == 4U);
KEEPS(offsetof(riposte_next_move, open_for) == 104U);
KEEPS(sizeof(((riposte_next_move*)0)->open_for) == 4U);
KEEPS(offsetof(riposte_next_move, verdict) == 108U);
KEEPS(sizeof(((riposte_next_move*)0)->verdict) == 4U);
KEEPS(offsetof(riposte_next_move, cause) == 112U);
KEEPS(sizeof(((riposte_next_move*)0)->cause) == 4U);
KEEPS(offsetof(riposte_next_move, amount) == 116U);
KEEPS(sizeof(((riposte_next_move*)0)->amount) == 4U);
KEEPS(offsetof(riposte_next_move, subject) == 120U);
KEEPS(sizeof(((riposte_next_move*)0)->subject) == 8U);
KEEPS(sizeof(riposte_window_info) >= 24U);
KEEPS(offsetof(riposte_window_info, size) == 0U);
KEEPS(sizeof(((riposte_window_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_window_info, tag) == 4U);
KEEPS(sizeof(((riposte_window_info*)0)->tag) == 4U);
KEEPS(offsetof(riposte_window_info, first_frame) == 8U);
KEEPS(sizeof(((riposte_window_info*)0)->first_frame) == 4U);
KEEPS(offsetof(riposte_window_info, last_frame) == 12U);
KEEPS(sizeof(((riposte_window_info*)0)->last_frame) == 4U);
KEEPS(offsetof(riposte_window_info, name) == 16U);
KEEPS(sizeof(((riposte_window_info*)0)->name) == 8U);
KEEPS(sizeof(riposte_cost_info) >= 24U);
KEEPS(offsetof(riposte_cost_info, size) == 0U);
KEEPS(sizeof(((riposte_cost_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_cost_info, resource) == 4U);
KEEPS(sizeof(((riposte_cost_info*)0)->resource) == 4U);
KEEPS(offsetof(riposte_cost_info, amount) == 8U);
KEEPS(sizeof(((riposte_cost_info*)0)->amount) == 4U);
KEEPS(offsetof(riposte_cost_info, name) == 16U);
KEEPS(sizeof(((riposte_cost_info*)0)->name) == 8U);
KEEPS(sizeof(riposte_hitbox_info) >= 64U);
KEEPS(offsetof(riposte_hitbox_info, size) == 0U);
KEEPS(sizeof(((riposte_hitbox_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_hitbox_info, kind) == 4U);
KEEPS(sizeof(((riposte_hitbox_info*)0)->kind) == 4U);
KEEPS(offsetof(riposte_hitbox_info, reach) == 8U);
KEEPS(sizeof(((riposte_hitbox_info*)0)->reach) == 8U);
KEEPS(offsetof(riposte_hitbox_info, bottom) == 16U);
KEEPS(sizeof(((riposte_hitbox_info*)0)->bottom) == 8U);
KEEPS(offsetof(riposte_hitbox_info, top) == 24U);
KEEPS(sizeof(((riposte_hitbox_info*)0)->top) == 8U);
KEEPS(offsetof(riposte_hitbox_info, arc) == 32U);
KEEPS(sizeof(((riposte_hitbox_info*)0)->arc) == 8U);
KEEPS(offsetof(riposte_hitbox_info, width) == 40U);
KEEPS(sizeof(((riposte_hitbox_info*)0)->width) == 8U);
KEEPS(offsetof(riposte_hitbox_info, blade_radius) == 48U);
KEEPS(sizeof(((riposte_hitbox_info*)0)->blade_radius) == 8U);
KEEPS(offsetof(riposte_hitbox_info, pose_count) == 56U);
KEEPS(sizeof(((riposte_hitbox_info*)0)->pose_count) == 4U);
KEEPS(sizeof(riposte_property) >= 40U);
KEEPS(offsetof(riposte_property, size) == 0U);
KEEPS(sizeof(((riposte_property*)0)->size) == 4U);
KEEPS(offsetof(riposte_property, type) == 4U);
KEEPS(sizeof(((riposte_property*)0)->type) == 4U);
KEEPS(offsetof(riposte_property, count) == 8U);
KEEPS(sizeof(((riposte_property*)0)->count) == 4U);
KEEPS(offsetof(riposte_property, integer) == 16U);
KEEPS(sizeof(((riposte_property*)0)->integer) == 8U);
KEEPS(offsetof(riposte_property, number) == 24U);
KEEPS(sizeof(((riposte_property*)0)->number) == 8U);
KEEPS(offsetof(riposte_property, text) == 32U);
KEEPS(sizeof(((riposte_property*)0)->text) == 8U);
KEEPS(sizeof(riposte_recorder_options) >= 16U);
KEEPS(offsetof(riposte_recorder_options, size) == 0U);
KEEPS(sizeof(((riposte_recorder_options*)0)->size) == 4U);
KEEPS(offsetof(riposte_recorder_options, max_fighters) == 4U);
KEEPS(sizeof(((riposte_recorder_options*)0)->max_fighters) == 4U);
KEEPS(offsetof(riposte_recorder_options, seconds) == 8U);
KEEPS(sizeof(((riposte_recorder_options*)0)->seconds) == 4U);
KEEPS(offsetof(riposte_recorder_options, keeps_last) == 12U);
KEEPS(sizeof(((riposte_recorder_options*)0)->keeps_last) == 4U);
KEEPS(sizeof(riposte_save_info) >= 16U);
KEEPS(offsetof(riposte_save_info, size) == 0U);
KEEPS(sizeof(((riposte_save_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_save_info, kind) == 4U);
KEEPS(sizeof(((riposte_save_info*)0)->kind) == 4U);
KEEPS(offsetof(riposte_save_info, id) == 8U);
KEEPS(sizeof(((riposte_save_info*)0)->id) == 4U);
KEEPS(offsetof(riposte_save_info, capacity) == 12U);
KEEPS(sizeof(((riposte_save_info*)0)->capacity) == 4U);
KEEPS(sizeof(riposte_alias) == 24U);
KEEPS(offsetof(riposte_alias, kind) == 0U);
KEEPS(sizeof(((riposte_alias*)0)->kind) == 4U);
KEEPS(offsetof(riposte_alias, old_name) == 8U);
KEEPS(sizeof(((riposte_alias*)0)->old_name) == 8U);
KEEPS(offsetof(riposte_alias, new_name) == 16U);
KEEPS(sizeof(((riposte_alias*)0)->new_name) == 8U);
KEEPS(sizeof(riposte_loss) == 24U);
KEEPS(offsetof(riposte_loss, fighter) == 0U);
KEEPS(sizeof(((riposte_loss*)0)->fighter) == 4U);
KEEPS(offsetof(riposte_loss, what) == 4U);
KEEPS(sizeof(((riposte_loss*)0)->what) == 4U);
KEEPS(offsetof(riposte_loss, kind) == 8U);
KEEPS(sizeof(((riposte_loss*)0)->kind) == 4U);
KEEPS(offsetof(riposte_loss, name) == 16U);
KEEPS(sizeof(((riposte_loss*)0)->name) == 8U);
KEEPS(sizeof(riposte_load_options) >= 40U);
KEEPS(offsetof(riposte_load_options, size) == 0U);
KEEPS(sizeof(((riposte_load_options*)0)->size) == 4U);
KEEPS(offsetof(riposte_load_options, alias_count) == 4U);
KEEPS(sizeof(((riposte_load_options*)0)->alias_count) == 4U);
KEEPS(offsetof(riposte_load_options, aliases) == 8U);
KEEPS(sizeof(((riposte_load_options*)0)->aliases) == 8U);
KEEPS(offsetof(riposte_load_options, losses) == 16U);
KEEPS(sizeof(((riposte_load_options*)0)->losses) == 8U);
KEEPS(offsetof(riposte_load_options, loss_capacity) == 24U);
KEEPS(sizeof(((riposte_load_options*)0)->loss_capacity) == 4U);
KEEPS(offsetof(riposte_load_options, loss_count) == 28U);
KEEPS(sizeof(((riposte_load_options*)0)->loss_count) == 4U);
KEEPS(offsetof(riposte_load_options, lost) == 32U);
KEEPS(sizeof(((riposte_load_options*)0)->lost) == 4U);
KEEPS(sizeof(riposte_member) == 16U);
KEEPS(offsetof(riposte_member, fighter) == 0U);
KEEPS(sizeof(((riposte_member*)0)->fighter) == 8U);
KEEPS(offsetof(riposte_member, events) == 8U);
KEEPS(sizeof(((riposte_member*)0)->events) == 8U);
KEEPS(sizeof(riposte_shape) >= 64U);
KEEPS(offsetof(riposte_shape, purpose) == 0U);
KEEPS(sizeof(((riposte_shape*)0)->purpose) == 4U);
KEEPS(offsetof(riposte_shape, fighter) == 4U);
KEEPS(sizeof(((riposte_shape*)0)->fighter) == 4U);
KEEPS(offsetof(riposte_shape, from) == 8U);
KEEPS(sizeof(((riposte_shape*)0)->from) == 24U);
KEEPS(offsetof(riposte_shape, to) == 32U);
KEEPS(sizeof(((riposte_shape*)0)->to) == 24U);
KEEPS(offsetof(riposte_shape, radius) == 56U);
KEEPS(sizeof(((riposte_shape*)0)->radius) == 8U);
KEEPS(sizeof(riposte_scene) >= 136U);
KEEPS(offsetof(riposte_scene, size) == 0U);
KEEPS(sizeof(((riposte_scene*)0)->size) == 4U);
KEEPS(offsetof(riposte_scene, count) == 4U);
KEEPS(sizeof(((riposte_scene*)0)->count) == 4U);
KEEPS(offsetof(riposte_scene, members) == 8U);
KEEPS(sizeof(((riposte_scene*)0)->members) == 8U);
KEEPS(offsetof(riposte_scene, context) == 16U);
KEEPS(sizeof(((riposte_scene*)0)->context) == 8U);
KEEPS(offsetof(riposte_scene, may_target) == 24U);
KEEPS(sizeof(((riposte_scene*)0)->may_target) == 8U);
KEEPS(offsetof(riposte_scene, draw) == 32U);
KEEPS(sizeof(((riposte_scene*)0)->draw) == 8U);
KEEPS(offsetof(riposte_scene, world) == 40U);
KEEPS(sizeof(((riposte_scene*)0)->world) == 8U);
KEEPS(offsetof(riposte_scene, events) == 48U);
KEEPS(sizeof(((riposte_scene*)0)->events) == 8U);
KEEPS(offsetof(riposte_scene, can_see) == 56U);
KEEPS(sizeof(((riposte_scene*)0)->can_see) == 8U);
KEEPS(offsetof(riposte_scene, is_on_screen) == 64U);
KEEPS(sizeof(((riposte_scene*)0)->is_on_screen) == 8U);
KEEPS(offsetof(riposte_scene, project) == 72U);
KEEPS(sizeof(((riposte_scene*)0)->project) == 8U);
KEEPS(offsetof(riposte_scene, find_path) == 80U);
KEEPS(sizeof(((riposte_scene*)0)->find_path) == 8U);
KEEPS(offsetof(riposte_scene, raycast) == 88U);
KEEPS(sizeof(((riposte_scene*)0)->raycast) == 8U);
KEEPS(offsetof(riposte_scene, candidates) == 96U);
KEEPS(sizeof(((riposte_scene*)0)->candidates) == 8U);
KEEPS(offsetof(riposte_scene, wall) == 104U);
KEEPS(sizeof(((riposte_scene*)0)->wall) == 8U);
KEEPS(offsetof(riposte_scene, point_cost) == 112U);
KEEPS(sizeof(((riposte_scene*)0)->point_cost) == 8U);
KEEPS(offsetof(riposte_scene, seed) == 120U);
KEEPS(sizeof(((riposte_scene*)0)->seed) == 8U);
KEEPS(offsetof(riposte_scene, ground) == 128U);
KEEPS(sizeof(((riposte_scene*)0)->ground) == 8U);
KEEPS(sizeof(riposte_contact) == 192U);
KEEPS(offsetof(riposte_contact, attacker) == 0U);
KEEPS(sizeof(((riposte_contact*)0)->attacker) == 4U);
KEEPS(offsetof(riposte_contact, victim) == 4U);
KEEPS(sizeof(((riposte_contact*)0)->victim) == 4U);
KEEPS(offsetof(riposte_contact, tables) == 8U);
KEEPS(sizeof(((riposte_contact*)0)->tables) == 4U);
KEEPS(offsetof(riposte_contact, moveset) == 12U);
KEEPS(sizeof(((riposte_contact*)0)->moveset) == 4U);
KEEPS(offsetof(riposte_contact, move) == 16U);
KEEPS(sizeof(((riposte_contact*)0)->move) == 4U);
KEEPS(offsetof(riposte_contact, hit) == 20U);
KEEPS(sizeof(((riposte_contact*)0)->hit) == 4U);
KEEPS(offsetof(riposte_contact, run) == 24U);
KEEPS(sizeof(((riposte_contact*)0)->run) == 4U);
KEEPS(offsetof(riposte_contact, weapon) == 28U);
KEEPS(sizeof(((riposte_contact*)0)->weapon) == 4U);
KEEPS(offsetof(riposte_contact, has_origin) == 32U);
KEEPS(sizeof(((riposte_contact*)0)->has_origin) == 4U);
KEEPS(offsetof(riposte_contact, unused) == 36U);
KEEPS(sizeof(((riposte_contact*)0)->unused) == 4U);
KEEPS(offsetof(riposte_contact, origin) == 40U);
KEEPS(sizeof(((riposte_contact*)0)->origin) == 24U);
KEEPS(offsetof(riposte_contact, time) == 64U);
KEEPS(sizeof(((riposte_contact*)0)->time) == 8U);
KEEPS(offsetof(riposte_contact, result) == 72U);
KEEPS(sizeof(((riposte_contact*)0)->result) == 4U);
KEEPS(offsetof(riposte_contact, damage) == 76U);
KEEPS(sizeof(((riposte_contact*)0)->damage) == 4U);
KEEPS(offsetof(riposte_contact, cases) == 96U);
KEEPS(sizeof(((riposte_contact*)0)->cases) == 8U);
KEEPS(offsetof(riposte_contact, factor) == 104U);
KEEPS(sizeof(((riposte_contact*)0)->factor) == 4U);
KEEPS(offsetof(riposte_contact, flags) == 108U);
KEEPS(sizeof(((riposte_contact*)0)->flags) == 4U);
KEEPS(offsetof(riposte_contact, hurtbox) == 112U);
KEEPS(sizeof(((riposte_contact*)0)->hurtbox) == 4U);
KEEPS(offsetof(riposte_contact, projectile) == 116U);
KEEPS(sizeof(((riposte_contact*)0)->projectile) == 4U);
KEEPS(offsetof(riposte_contact, direction) == 120U);
KEEPS(sizeof(((riposte_contact*)0)->direction) == 24U);
KEEPS(offsetof(riposte_contact, point) == 144U);
KEEPS(sizeof(((riposte_contact*)0)->point) == 24U);
KEEPS(offsetof(riposte_contact, motion) == 168U);
KEEPS(sizeof(((riposte_contact*)0)->motion) == 24U);
KEEPS(sizeof(riposte_contact_list) >= 24U);
KEEPS(offsetof(riposte_contact_list, size) == 0U);
KEEPS(sizeof(((riposte_contact_list*)0)->size) == 4U);
KEEPS(offsetof(riposte_contact_list, capacity) == 4U);
KEEPS(sizeof(((riposte_contact_list*)0)->capacity) == 4U);
KEEPS(offsetof(riposte_contact_list, count) == 8U);
KEEPS(sizeof(((riposte_contact_list*)0)->count) == 4U);
KEEPS(offsetof(riposte_contact_list, contacts) == 16U);
KEEPS(sizeof(((riposte_contact_list*)0)->contacts) == 8U);
KEEPS(sizeof(riposte_hurtbox) >= 48U);
KEEPS(offsetof(riposte_hurtbox, size) == 0U);
KEEPS(sizeof(((riposte_hurtbox*)0)->size) == 4U);
KEEPS(offsetof(riposte_hurtbox, is_on) == 4U);
KEEPS(sizeof(((riposte_hurtbox*)0)->is_on) == 4U);
KEEPS(offsetof(riposte_hurtbox, position) == 8U);
KEEPS(sizeof(((riposte_hurtbox*)0)->position) == 24U);
KEEPS(offsetof(riposte_hurtbox, radius) == 32U);
KEEPS(sizeof(((riposte_hurtbox*)0)->radius) == 8U);
KEEPS(offsetof(riposte_hurtbox, height) == 40U);
KEEPS(sizeof(((riposte_hurtbox*)0)->height) == 8U);
KEEPS(sizeof(riposte_projectile) >= 88U);
KEEPS(offsetof(riposte_projectile, size) == 0U);
KEEPS(sizeof(((riposte_projectile*)0)->size) == 4U);
KEEPS(offsetof(riposte_projectile, number) == 4U);
KEEPS(sizeof(((riposte_projectile*)0)->number) == 4U);
KEEPS(offsetof(riposte_projectile, moveset) == 8U);
KEEPS(sizeof(((riposte_projectile*)0)->moveset) == 4U);
KEEPS(offsetof(riposte_projectile, move) == 12U);
KEEPS(sizeof(((riposte_projectile*)0)->move) == 4U);
KEEPS(offsetof(riposte_projectile, hit) == 16U);
KEEPS(sizeof(((riposte_projectile*)0)->hit) == 4U);
KEEPS(offsetof(riposte_projectile, ticks_left) == 20U);
KEEPS(sizeof(((riposte_projectile*)0)->ticks_left) == 4U);
KEEPS(offsetof(riposte_projectile, position) == 24U);
KEEPS(sizeof(((riposte_projectile*)0)->position) == 24U);
KEEPS(offsetof(riposte_projectile, velocity) == 48U);
KEEPS(sizeof(((riposte_projectile*)0)->velocity) == 24U);
KEEPS(offsetof(riposte_projectile, radius) == 72U);
KEEPS(sizeof(((riposte_projectile*)0)->radius) == 8U);
KEEPS(offsetof(riposte_projectile, asset) == 80U);
KEEPS(sizeof(((riposte_projectile*)0)->asset) == 8U);
KEEPS(sizeof(riposte_projectile_rules) >= 96U);
KEEPS(offsetof(riposte_projectile_rules, size) == 0U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->size) == 4U);
KEEPS(offsetof(riposte_projectile_rules, is_flown_by_game) == 4U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->is_flown_by_game) == 4U);
KEEPS(offsetof(riposte_projectile_rules, ticks) == 8U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->ticks) == 4U);
KEEPS(offsetof(riposte_projectile_rules, count) == 12U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->count) == 4U);
KEEPS(offsetof(riposte_projectile_rules, is_from_target) == 16U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->is_from_target) == 4U);
KEEPS(offsetof(riposte_projectile_rules, aims_by_facing) == 20U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->aims_by_facing) == 4U);
KEEPS(offsetof(riposte_projectile_rules, offset) == 24U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->offset) == 24U);
KEEPS(offsetof(riposte_projectile_rules, speed) == 48U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->speed) == 8U);
KEEPS(offsetof(riposte_projectile_rules, gravity) == 56U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->gravity) == 8U);
KEEPS(offsetof(riposte_projectile_rules, radius) == 64U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->radius) == 8U);
KEEPS(offsetof(riposte_projectile_rules, fan) == 72U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->fan) == 8U);
KEEPS(offsetof(riposte_projectile_rules, homing) == 80U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->homing) == 8U);
KEEPS(offsetof(riposte_projectile_rules, asset) == 88U);
KEEPS(sizeof(((riposte_projectile_rules*)0)->asset) == 8U);
KEEPS(sizeof(riposte_physics) >= 32U);
KEEPS(offsetof(riposte_physics, size) == 0U);
KEEPS(sizeof(((riposte_physics*)0)->size) == 4U);
KEEPS(offsetof(riposte_physics, bodies_collide) == 4U);
KEEPS(sizeof(((riposte_physics*)0)->bodies_collide) == 4U);
KEEPS(offsetof(riposte_physics, is_solid) == 8U);
KEEPS(sizeof(((riposte_physics*)0)->is_solid) == 4U);
KEEPS(offsetof(riposte_physics, mass) == 12U);
KEEPS(sizeof(((riposte_physics*)0)->mass) == 4U);
KEEPS(offsetof(riposte_physics, gravity) == 16U);
KEEPS(sizeof(((riposte_physics*)0)->gravity) == 8U);
KEEPS(offsetof(riposte_physics, gravity_scale) == 24U);
KEEPS(sizeof(((riposte_physics*)0)->gravity_scale) == 8U);
KEEPS(sizeof(riposte_tables_info) >= 32U);
KEEPS(offsetof(riposte_tables_info, size) == 0U);
KEEPS(sizeof(((riposte_tables_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_tables_info, tick_rate) == 4U);
KEEPS(sizeof(((riposte_tables_info*)0)->tick_rate) == 4U);
KEEPS(offsetof(riposte_tables_info, event_capacity) == 8U);
KEEPS(sizeof(((riposte_tables_info*)0)->event_capacity) == 4U);
KEEPS(offsetof(riposte_tables_info, side_view) == 12U);
KEEPS(sizeof(((riposte_tables_info*)0)->side_view) == 4U);
KEEPS(offsetof(riposte_tables_info, project) == 16U);
KEEPS(sizeof(((riposte_tables_info*)0)->project) == 8U);
KEEPS(offsetof(riposte_tables_info, checksum) == 24U);
KEEPS(sizeof(((riposte_tables_info*)0)->checksum) == 4U);
KEEPS(sizeof(riposte_move_info) >= 32U);
KEEPS(offsetof(riposte_move_info, size) == 0U);
KEEPS(sizeof(((riposte_move_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_move_info, length) == 4U);
KEEPS(sizeof(((riposte_move_info*)0)->length) == 4U);
KEEPS(offsetof(riposte_move_info, cooldown) == 8U);
KEEPS(sizeof(((riposte_move_info*)0)->cooldown) == 4U);
KEEPS(offsetof(riposte_move_info, hit_count) == 12U);
KEEPS(sizeof(((riposte_move_info*)0)->hit_count) == 4U);
KEEPS(offsetof(riposte_move_info, properties) == 16U);
KEEPS(sizeof(((riposte_move_info*)0)->properties) == 4U);
KEEPS(offsetof(riposte_move_info, name) == 24U);
KEEPS(sizeof(((riposte_move_info*)0)->name) == 8U);
KEEPS(sizeof(riposte_hit_info) >= 36U);
KEEPS(offsetof(riposte_hit_info, size) == 0U);
KEEPS(sizeof(((riposte_hit_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_hit_info, first_frame) == 4U);
KEEPS(sizeof(((riposte_hit_info*)0)->first_frame) == 4U);
KEEPS(offsetof(riposte_hit_info, last_frame) == 8U);
KEEPS(sizeof(((riposte_hit_info*)0)->last_frame) == 4U);
KEEPS(offsetof(riposte_hit_info, damage) == 12U);
KEEPS(sizeof(((riposte_hit_info*)0)->damage) == 4U);
KEEPS(offsetof(riposte_hit_info, hit_stun) == 16U);
KEEPS(sizeof(((riposte_hit_info*)0)->hit_stun) == 4U);
KEEPS(offsetof(riposte_hit_info, block_stun) == 20U);
KEEPS(sizeof(((riposte_hit_info*)0)->block_stun) == 4U);
KEEPS(offsetof(riposte_hit_info, hit_stop) == 24U);
KEEPS(sizeof(((riposte_hit_info*)0)->hit_stop) == 4U);
KEEPS(offsetof(riposte_hit_info, properties) == 28U);
KEEPS(sizeof(((riposte_hit_info*)0)->properties) == 4U);
KEEPS(offsetof(riposte_hit_info, hand) == 32U);
KEEPS(sizeof(((riposte_hit_info*)0)->hand) == 4U);
KEEPS(sizeof(riposte_weapon_info) >= 40U);
KEEPS(offsetof(riposte_weapon_info, size) == 0U);
KEEPS(sizeof(((riposte_weapon_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_weapon_info, moveset) == 4U);
KEEPS(sizeof(((riposte_weapon_info*)0)->moveset) == 4U);
KEEPS(offsetof(riposte_weapon_info, properties) == 8U);
KEEPS(sizeof(((riposte_weapon_info*)0)->properties) == 4U);
KEEPS(offsetof(riposte_weapon_info, type) == 16U);
KEEPS(sizeof(((riposte_weapon_info*)0)->type) == 8U);
KEEPS(offsetof(riposte_weapon_info, reach) == 24U);
KEEPS(sizeof(((riposte_weapon_info*)0)->reach) == 8U);
KEEPS(offsetof(riposte_weapon_info, is_ranged) == 32U);
KEEPS(sizeof(((riposte_weapon_info*)0)->is_ranged) == 4U);
KEEPS(sizeof(riposte_skeleton_info) >= 24U);
KEEPS(offsetof(riposte_skeleton_info, size) == 0U);
KEEPS(sizeof(((riposte_skeleton_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_skeleton_info, main_hand_socket) == 8U);
KEEPS(sizeof(((riposte_skeleton_info*)0)->main_hand_socket) == 8U);
KEEPS(offsetof(riposte_skeleton_info, off_hand_socket) == 16U);
KEEPS(sizeof(((riposte_skeleton_info*)0)->off_hand_socket) == 8U);
KEEPS(sizeof(riposte_archetype_info) >= 64U);
KEEPS(offsetof(riposte_archetype_info, size) == 0U);
KEEPS(sizeof(((riposte_archetype_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_archetype_info, properties) == 4U);
KEEPS(sizeof(((riposte_archetype_info*)0)->properties) == 4U);
KEEPS(offsetof(riposte_archetype_info, walk_speed) == 8U);
KEEPS(sizeof(((riposte_archetype_info*)0)->walk_speed) == 8U);
KEEPS(offsetof(riposte_archetype_info, turn_speed) == 16U);
KEEPS(sizeof(((riposte_archetype_info*)0)->turn_speed) == 8U);
KEEPS(offsetof(riposte_archetype_info, radius) == 24U);
KEEPS(sizeof(((riposte_archetype_info*)0)->radius) == 8U);
KEEPS(offsetof(riposte_archetype_info, height) == 32U);
KEEPS(sizeof(((riposte_archetype_info*)0)->height) == 8U);
KEEPS(offsetof(riposte_archetype_info, tactics) == 40U);
KEEPS(sizeof(((riposte_archetype_info*)0)->tactics) == 4U);
KEEPS(offsetof(riposte_archetype_info, lane_power) == 44U);
KEEPS(sizeof(((riposte_archetype_info*)0)->lane_power) == 4U);
KEEPS(offsetof(riposte_archetype_info, lane_cooldown) == 48U);
KEEPS(sizeof(((riposte_archetype_info*)0)->lane_cooldown) == 4U);
KEEPS(offsetof(riposte_archetype_info, lane_max_stock) == 52U);
KEEPS(sizeof(((riposte_archetype_info*)0)->lane_max_stock) == 4U);
KEEPS(offsetof(riposte_archetype_info, lane_start_stock) == 56U);
KEEPS(sizeof(((riposte_archetype_info*)0)->lane_start_stock) == 4U);
KEEPS(sizeof(riposte_attack_info) >= 24U);
KEEPS(offsetof(riposte_attack_info, size) == 0U);
KEEPS(sizeof(((riposte_attack_info*)0)->size) == 4U);
KEEPS(offsetof(riposte_attack_info, tokens) == 4U);
KEEPS(sizeof(((riposte_attack_info*)0)->tokens) == 4U);
KEEPS(offsetof(riposte_attack_info, name) == 8U);
KEEPS(sizeof(((riposte_attack_info*)0)->name) == 8U);
KEEPS(offsetof(riposte_attack_info, range) == 16U);
KEEPS(sizeof(((riposte_attack_info*)0)->range) == 8U);
KEEPS(sizeof(riposte_verdict) >= 96U);
KEEPS(offsetof(riposte_verdict, verdict) == 0U);
KEEPS(sizeof(((riposte_verdict*)0)->verdict) == 4U);
KEEPS(offsetof(riposte_verdict, cause) == 4U);
KEEPS(sizeof(((riposte_verdict*)0)->cause) == 4U);
KEEPS(offsetof(riposte_verdict, press_tick) == 8U);
KEEPS(sizeof(((riposte_verdict*)0)->press_tick) == 4U);
KEEPS(offsetof(riposte_verdict, press_number) == 12U);
KEEPS(sizeof(((riposte_verdict*)0)->press_number) == 4U);
KEEPS(offsetof(riposte_verdict, list) == 16U);
KEEPS(sizeof(((riposte_verdict*)0)->list) == 4U);
KEEPS(offsetof(riposte_verdict, branch) == 20U);
KEEPS(sizeof(((riposte_verdict*)0)->branch) == 4U);
KEEPS(offsetof(riposte_verdict, amount) == 24U);
KEEPS(sizeof(((riposte_verdict*)0)->amount) == 4U);
KEEPS(offsetof(riposte_verdict, buffer) == 28U);
KEEPS(sizeof(((riposte_verdict*)0)->buffer) == 4U);
KEEPS(offsetof(riposte_verdict, own_buffer) == 32U);
KEEPS(sizeof(((riposte_verdict*)0)->own_buffer) == 4U);
KEEPS(offsetof(riposte_verdict, frame) == 36U);
KEEPS(sizeof(((riposte_verdict*)0)->frame) == 4U);
KEEPS(offsetof(riposte_verdict, input) == 40U);
KEEPS(sizeof(((riposte_verdict*)0)->input) == 8U);
KEEPS(offsetof(riposte_verdict, from) == 48U);
KEEPS(sizeof(((riposte_verdict*)0)->from) == 8U);
KEEPS(offsetof(riposte_verdict, to) == 56U);
KEEPS(sizeof(((riposte_verdict*)0)->to) == 8U);
KEEPS(offsetof(riposte_verdict, subject) == 64U);
KEEPS(sizeof(((riposte_verdict*)0)->subject) == 8U);
KEEPS(offsetof(riposte_verdict, also_verdict) == 72U);
KEEPS(sizeof(((riposte_verdict*)0)->also_verdict) == 4U);
KEEPS(offsetof(riposte_verdict, also_cause) == 76U);
KEEPS(sizeof(((riposte_verdict*)0)->also_cause) == 4U);
KEEPS(offsetof(riposte_verdict, also_amount) == 80U);
KEEPS(sizeof(((riposte_verdict*)0)->also_amount) == 4U);
KEEPS(offsetof(riposte_verdict, also_subject) == 88U);
KEEPS(sizeof(((riposte_verdict*)0)->also_subject) == 8U);
KEEPS(sizeof(riposte_intent) == 80U);
KEEPS(offsetof(riposte_intent, agent) == 0U);
KEEPS(sizeof(((riposte_intent*)0)->agent) == 4U);
KEEPS(offsetof(riposte_intent, activity) == 4U);
KEEPS(sizeof(((riposte_intent*)0)->activity) == 4U);
KEEPS(offsetof(riposte_intent, target) == 8U);
KEEPS(sizeof(((riposte_intent*)0)->target) == 4U);
KEEPS(offsetof(riposte_intent, turns) == 12U);
KEEPS(sizeof(((riposte_intent*)0)->turns) == 4U);
KEEPS(offsetof(riposte_intent, destination) == 16U);
KEEPS(sizeof(((riposte_intent*)0)->destination) == 24U);
KEEPS(offsetof(riposte_intent, within) == 40U);
KEEPS(sizeof(((riposte_intent*)0)->within) == 8U);
KEEPS(offsetof(riposte_intent, speed) == 48U);
KEEPS(sizeof(((riposte_intent*)0)->speed) == 8U);
KEEPS(offsetof(riposte_intent, yaw) == 56U);
KEEPS(sizeof(((riposte_intent*)0)->yaw) == 8U);
KEEPS(sizeof(riposte_intent_list) >= 24U);
KEEPS(offsetof(riposte_intent_list, size) == 0U);
KEEPS(sizeof(((riposte_intent_list*)0)->size) == 4U);
KEEPS(offsetof(riposte_intent_list, capacity) == 4U);
KEEPS(sizeof(((riposte_intent_list*)0)->capacity) == 4U);
KEEPS(offsetof(riposte_intent_list, count) == 8U);
KEEPS(sizeof(((riposte_intent_list*)0)->count) == 4U);
KEEPS(offsetof(riposte_intent_list, intents) == 16U);
KEEPS(sizeof(((riposte_intent_list*)0)->intents) == 8U);
KEEPS(_Generic(&riposte_agent_set_option,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id, uint32_t option,
                             uint32_t is_on): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_set_tactics,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id,
                             uint32_t tactics): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_perceive,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id,
                             uint32_t* target): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_provoke,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id, uint32_t by): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_request_tokens,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id, uint32_t target,
                             uint32_t tokens, riposte_answer* answer): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_request_attack,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id, uint32_t target,
                             riposte_answer* answer): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_release,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_draw_attack,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id,
                             uint32_t* attack): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_find_place,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id, uint32_t style,
                             riposte_place* place): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_order,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id,
                             const riposte_order* order): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_stop,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_force,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id, uint32_t what,
                             double value): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_get_info,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id,
                             riposte_agent_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_version, uint32_t (*)(void): 1, default: 0));
KEEPS(_Generic(&riposte_status_text, const char* (*)(riposte_status status): 1, default: 0));
KEEPS(_Generic(&riposte_clock_size, size_t (*)(void): 1, default: 0));
KEEPS(_Generic(&riposte_clock_init,
          riposte_status (*)(void* memory, size_t size, const riposte_tables* tables, int64_t start_time,
                             riposte_clock** clock): 1,
          default: 0));
KEEPS(_Generic(&riposte_clock_press,
          riposte_status (*)(riposte_clock* clock, int64_t time, uint32_t input): 1,
          default: 0));
KEEPS(_Generic(&riposte_clock_release,
          riposte_status (*)(riposte_clock* clock, int64_t time, uint32_t input): 1,
          default: 0));
KEEPS(_Generic(&riposte_clock_set_stick,
          riposte_status (*)(riposte_clock* clock, int64_t time, double x, double y, double reference_yaw): 1,
          default: 0));
KEEPS(_Generic(&riposte_clock_pause, riposte_status (*)(riposte_clock* clock, int64_t time): 1, default: 0));
KEEPS(_Generic(&riposte_clock_resume, riposte_status (*)(riposte_clock* clock, int64_t time): 1, default: 0));
KEEPS(_Generic(&riposte_clock_ticks_due, uint32_t (*)(const riposte_clock* clock, int64_t now): 1, default: 0));
KEEPS(_Generic(&riposte_clock_feed,
          riposte_status (*)(riposte_clock* clock, riposte_fighter* fighter, const riposte_tables* tables,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_body,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, const riposte_body* body): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_option,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t option,
                             uint32_t is_on): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_faction,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t faction): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_health,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t health,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_revive,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t health,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_damage_scale,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, double scale): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_stun,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t ticks,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_target,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t mode, uint32_t target): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_warp,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, const riposte_scene* scene,
                             double root_motion_left, riposte_warp* warp): 1,
          default: 0));
KEEPS(_Generic(&riposte_effect_init, riposte_status (*)(riposte_effect* effect): 1, default: 0));
KEEPS(_Generic(&riposte_fighter_apply_effect,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, const riposte_scene* scene,
                             const riposte_effect* effect, riposte_event_list* events, uint32_t* applied): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_grant_tag,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t tag, uint32_t ticks,
                             uint32_t source, riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_max_health,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t maximum): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_max_resource,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t resource,
                             uint32_t maximum): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_status,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, uint32_t status,
                             riposte_status_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_case,
          riposte_status (*)(const riposte_tables* tables, uint32_t moveset, uint32_t move, uint32_t hit,
                             uint32_t place, riposte_case_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_size, size_t (*)(const riposte_tables* tables): 1, default: 0));
KEEPS(_Generic(&riposte_fighter_init,
          riposte_status (*)(void* memory, size_t size, const riposte_tables* tables, riposte_fighter** fighter): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_spawn,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t id,
                             uint32_t archetype): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_equip,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t weapon, uint32_t off_hand,
                             uint32_t skeleton, riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_press,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t input,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_release,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t input,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_stick,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, double x, double y,
                             double reference_yaw): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_step,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, const riposte_scene* scene,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_report_contact,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t run, uint32_t hit,
                             uint32_t outcome, riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_interrupt,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_force_move,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t move,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_speed,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, double speed,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_add_tag,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t tag): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_remove_tag,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t tag): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_has_tag,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, uint32_t tag,
                             uint32_t* owned): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_set_resource,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, uint32_t resource,
                             int32_t amount): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_resource,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, uint32_t resource,
                             int32_t* amount, int32_t* maximum): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_cooldown,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, uint32_t move,
                             uint32_t* ticks): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_info,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables,
                             riposte_fighter_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_next_moves,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, const riposte_scene* scene,
                             riposte_next_move* moves, uint32_t capacity, uint32_t* count): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_window,
          riposte_status (*)(const riposte_tables* tables, uint32_t moveset, uint32_t move, uint32_t index,
                             riposte_window_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_cost,
          riposte_status (*)(const riposte_tables* tables, uint32_t moveset, uint32_t move, uint32_t index,
                             riposte_cost_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_hitbox,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, uint32_t move, uint32_t hit,
                             riposte_hitbox_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_blade_pose,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, uint32_t move, uint32_t hit,
                             uint32_t pose, riposte_vector* base, riposte_vector* tip): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_property,
          riposte_status (*)(const riposte_tables* tables, uint32_t properties, const char* name, uint32_t item,
                             riposte_property* property): 1,
          default: 0));
KEEPS(_Generic(&riposte_recorder_size,
          size_t (*)(const riposte_tables* tables, const riposte_recorder_options* options): 1,
          default: 0));
KEEPS(_Generic(&riposte_recorder_init,
          riposte_status (*)(void* memory, size_t size, const riposte_tables* tables,
                             const riposte_recorder_options* options, riposte_recorder** recorder): 1,
          default: 0));
KEEPS(_Generic(&riposte_recorder_add_events,
          riposte_status (*)(riposte_recorder* recorder, const riposte_tables* tables, const riposte_event* events,
                             uint32_t count): 1,
          default: 0));
KEEPS(_Generic(&riposte_recorder_end_tick,
          riposte_status (*)(riposte_recorder* recorder, const riposte_tables* tables, const riposte_scene* scene): 1,
          default: 0));
KEEPS(_Generic(&riposte_recorder_read,
          riposte_status (*)(riposte_recorder* recorder, const void** bytes, size_t* size): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_snapshot,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, void* snapshot,
                             size_t size): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_restore,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, const void* snapshot,
                             size_t size): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_hash,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, uint64_t* hash): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_report_move,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_event_key, uint64_t (*)(const riposte_event* event): 1, default: 0));
KEEPS(_Generic(&riposte_fighter_migrate,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, const riposte_fighter* old,
                             const riposte_tables* old_tables, riposte_event_list* events, uint32_t* lost): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_save,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, void* bytes, size_t capacity,
                             size_t* size): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_save,
          riposte_status (*)(const riposte_world* world, const riposte_tables* tables, uint32_t id, void* bytes,
                             size_t capacity, size_t* size): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_save,
          riposte_status (*)(const riposte_world* world, const riposte_tables* tables, void* bytes, size_t capacity,
                             size_t* size): 1,
          default: 0));
KEEPS(_Generic(&riposte_save_get_info,
          riposte_status (*)(const void* bytes, size_t size, riposte_save_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_load,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, const void* bytes, size_t size,
                             riposte_load_options* options): 1,
          default: 0));
KEEPS(_Generic(&riposte_agent_load,
          riposte_status (*)(riposte_world* world, const riposte_tables* tables, const void* bytes, size_t size,
                             riposte_load_options* options): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_load,
          riposte_status (*)(riposte_world* world, const riposte_tables* tables, const void* bytes, size_t size,
                             riposte_load_options* options): 1,
          default: 0));
KEEPS(_Generic(&riposte_contact_init,
          riposte_status (*)(riposte_contact* contact, const riposte_event* hit_opened, uint32_t victim): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_find_in_reach,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, const riposte_scene* scene,
                             riposte_contact_list* contacts): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_sweep_blade,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, const riposte_scene* scene,
                             uint32_t hand, const riposte_vector* base, const riposte_vector* end,
                             riposte_contact_list* contacts): 1,
          default: 0));
KEEPS(_Generic(&riposte_scene_resolve,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables,
                             riposte_contact_list* contacts): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_hurtbox,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, uint32_t hurtbox,
                             riposte_hurtbox* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_projectile,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, uint32_t index,
                             riposte_projectile* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_find_by_projectiles,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, const riposte_scene* scene,
                             riposte_contact_list* contacts): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_projectile,
          riposte_status (*)(const riposte_tables* tables, uint32_t moveset, uint32_t move, uint32_t hit,
                             riposte_projectile_rules* rules): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_get_physics,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables, riposte_physics* physics): 1,
          default: 0));
KEEPS(_Generic(&riposte_fighter_report_wall,
          riposte_status (*)(riposte_fighter* fighter, const riposte_tables* tables, riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_load,
          riposte_status (*)(const void* bytes, size_t size, const riposte_tables** tables): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_info,
          riposte_status (*)(const riposte_tables* tables, riposte_tables_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_count, uint32_t (*)(const riposte_tables* tables, riposte_kind kind): 1, default: 0));
KEEPS(_Generic(&riposte_tables_find,
          uint32_t (*)(const riposte_tables* tables, riposte_kind kind, const char* name): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_name,
          const char* (*)(const riposte_tables* tables, riposte_kind kind, uint32_t index): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_count_moves,
          uint32_t (*)(const riposte_tables* tables, uint32_t moveset): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_find_move,
          uint32_t (*)(const riposte_tables* tables, uint32_t moveset, const char* name): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_clip_asset,
          const char* (*)(const riposte_tables* tables, uint32_t clip): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_move,
          riposte_status (*)(const riposte_tables* tables, uint32_t moveset, uint32_t move, riposte_move_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_hit,
          riposte_status (*)(const riposte_tables* tables, uint32_t moveset, uint32_t move, uint32_t hit,
                             riposte_hit_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_weapon,
          riposte_status (*)(const riposte_tables* tables, uint32_t weapon, riposte_weapon_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_skeleton,
          riposte_status (*)(const riposte_tables* tables, uint32_t skeleton, riposte_skeleton_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_archetype,
          riposte_status (*)(const riposte_tables* tables, uint32_t archetype, riposte_archetype_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_find_attack,
          uint32_t (*)(const riposte_tables* tables, uint32_t tactics, const char* name): 1,
          default: 0));
KEEPS(_Generic(&riposte_tables_get_attack,
          riposte_status (*)(const riposte_tables* tables, uint32_t tactics, uint32_t attack,
                             riposte_attack_info* info): 1,
          default: 0));
KEEPS(_Generic(&riposte_tracer_size, size_t (*)(void): 1, default: 0));
KEEPS(_Generic(&riposte_tracer_init,
          riposte_status (*)(void* memory, size_t size, const riposte_tables* tables, riposte_tracer** tracer): 1,
          default: 0));
KEEPS(_Generic(&riposte_tracer_finish,
          riposte_status (*)(const riposte_fighter* fighter, const riposte_tables* tables,
                             riposte_event_list* events): 1,
          default: 0));
KEEPS(_Generic(&riposte_verdict_text,
          size_t (*)(const riposte_verdict* verdict, char* text, size_t size): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_size, size_t (*)(const riposte_tables* tables, uint32_t capacity): 1, default: 0));
KEEPS(_Generic(&riposte_world_init,
          riposte_status (*)(void* memory, size_t size, const riposte_tables* tables, uint32_t capacity, uint64_t seed,
                             riposte_world** world): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_spawn,
          riposte_status (*)(riposte_world* world, const riposte_tables* tables, uint32_t archetype,
                             const riposte_vector* position, double yaw, uint32_t* id): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_despawn,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_sleep,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_wake,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_unload,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, uint32_t id): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_fighter,
          riposte_fighter* (*)(riposte_world* world, const riposte_tables* tables, uint32_t id): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_next,
          uint32_t (*)(const riposte_world* world, const riposte_tables* tables, uint32_t id): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_next_sleeper,
          uint32_t (*)(const riposte_world* world, const riposte_tables* tables, uint32_t id): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_tick,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables,
                             riposte_contact_list* contacts): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_step,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables, riposte_intent_list* intents): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_find_in_reach,
          riposte_status (*)(const riposte_scene* scene, const riposte_tables* tables,
                             riposte_contact_list* contacts): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_snapshot_size,
          size_t (*)(const riposte_world* world, const riposte_tables* tables): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_snapshot,
          riposte_status (*)(const riposte_world* world, const riposte_tables* tables, void* snapshot, size_t size): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_restore,
          riposte_status (*)(riposte_world* world, const riposte_tables* tables, const void* snapshot, size_t size): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_hash,
          riposte_status (*)(const riposte_world* world, const riposte_tables* tables, uint64_t* hash): 1,
          default: 0));
KEEPS(_Generic(&riposte_world_migrate,
          riposte_status (*)(riposte_world* world, const riposte_tables* tables, const riposte_world* old,
                             const riposte_tables* old_tables, uint32_t* lost): 1,
          default: 0));
