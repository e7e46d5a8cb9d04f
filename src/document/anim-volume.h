/* The [Volume] record. */

#pragma once

#include "document/anim-record.h"

extern const AnimKind anim_volume_kind;
