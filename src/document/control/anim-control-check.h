/* The traps in priorities, cancel windows, random choices and attachments. */

#pragma once

#include "document/anim-animation.h"

void anim_control_check (AnimCheck *check, const AnimAnimation *animation);
