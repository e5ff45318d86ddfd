// A thin C++20 face over the C API, whose headers document each call. It throws nothing of its own.
// Constructors, copies, saves, loads, Fighter::trace, Fighter::migrate, Scene::add and verdict_text allocate. So may a
// call on a world's fighter, where the world's list of events is full.
#ifndef RIPOSTE_RIPOSTE_HPP
#define RIPOSTE_RIPOSTE_HPP

#if __cplusplus < 202002L && (!defined(_MSVC_LANG) || _MSVC_LANG < 202002L)
#error "riposte.hpp needs C++20; riposte.h does not"
#endif

#include "clock.hpp"
#include "fighter.hpp"
#include "recorder.hpp"
#include "scene.hpp"
#include "tables.hpp"

#endif
