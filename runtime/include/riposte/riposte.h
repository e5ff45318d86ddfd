/* The whole C API. base.h gives the conventions. */
#ifndef RIPOSTE_RIPOSTE_H
#define RIPOSTE_RIPOSTE_H

#include "base.h"
#include "clock.h"
#include "events.h"
#include "fighter.h"
#include "properties.h"
#include "tables.h"

#endif
