/* The [Curve] record. */

#pragma once

#include "document/anim-record.h"

extern const AnimKind anim_curve_kind;
