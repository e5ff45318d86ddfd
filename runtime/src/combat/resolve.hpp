// Applies one tick's contacts, in an order that owes nothing to how the fighters were listed.
#pragma once

#include <span>

#include "../scene/members.hpp"

namespace riposte::runtime {

bool are_valid_contacts(std::span<const riposte_contact> contacts, format::View tables);

// Plays executions, and then the pending contacts. False where an event list has too little room; the next call with
// the same contacts goes on from there.
bool resolve_contacts(const riposte_scene& scene, format::View tables, std::span<riposte_contact> contacts);

}  // namespace riposte::runtime
